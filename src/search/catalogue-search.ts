import { type IndexRow, STRATEGIES, type Strategy } from '../catalogue/record.ts';
import { NO_STRATEGY } from '../catalogue/row-table.ts';
import type { Segment, SegmentSource } from '../catalogue/segment.ts';
import { type FilteredRows, filterRows } from './filter-rows.ts';
import type { Filters } from './filters.ts';
import { FullRecordIndex } from './full-record-index.ts';
import { matchQuery, type QueryMatch, type QueryTriage } from './match-query.ts';
import { createNearSearch } from './near-messages.ts';
import { bestFirst, sortByColumn } from './order-rows.ts';
import { relatedRows } from './related-rows.ts';
import { fieldsOf, lookupIn, type RowField } from './row-fields.ts';
import { RowScorer, type TermLookup } from './row-scorer.ts';
import { RowSpace } from './row-space.ts';
import type { Sorting } from './sorting.ts';

export interface SearchRequest {
  query: string;
  filters: Filters;
  /** Without one, the best match is first. */
  sorting: Sorting | null;
}

export type SearchResult = FilteredRows & Omit<QueryMatch, 'scores'>;

export interface CatalogueRow extends IndexRow {
  source: SegmentSource;
}

/** Search, filters and counts over segments in order of precedence. */
export class CatalogueSearch {
  readonly space: RowSpace;
  readonly fullRecords: FullRecordIndex;
  private readonly fieldsOf: Map<Segment, RowField[]>;
  private readonly inFullRecords: TermLookup;
  private readonly scorer: RowScorer;
  /** Kept so that a change of filter or order doesn't search again. */
  private lastMatch: (QueryMatch & { key: string }) | null = null;

  /** What `previous` has indexed is not indexed again. */
  constructor(segments: readonly Segment[], previous?: CatalogueSearch) {
    this.space = new RowSpace(segments);
    this.fullRecords = previous?.fullRecords ?? new FullRecordIndex();
    this.inFullRecords = this.fullRecords.lookupIn(this.space);
    this.scorer = new RowScorer(this.space.length);
    this.fieldsOf = new Map(segments.map((each) => [each, previous?.fieldsOf.get(each) ?? fieldsOf(each)]));
  }

  search({ query, filters, sorting }: SearchRequest, triage?: QueryTriage): SearchResult {
    const key = JSON.stringify([query, triage, this.fullRecords.revision]);
    if (this.lastMatch?.key !== key) {
      const inRows = this.lookup('message', 'code', 'repo', 'tag');
      const lookup: TermLookup = (...word) => inRows(...word).concat(this.inFullRecords(...word));
      this.lastMatch = { key, ...matchQuery(this.space, this.scorer, lookup, query, triage) };
    }
    const { scores, isLoose, isTriaged } = this.lastMatch;
    const filtered = filterRows(this.space, scores, filters);
    const ranked = scores ? bestFirst(filtered.rows, scores) : filtered.rows;
    return { ...filtered, rows: sorting ? sortByColumn(this.space, ranked, sorting) : ranked, isLoose, isTriaged };
  }

  rowAt(row: number): CatalogueRow {
    const { segment, base } = this.space.placeOf(row);
    return { ...segment.rows.at(row - base), source: segment.source };
  }

  related(record: IndexRow): CatalogueRow[] {
    const rows = relatedRows(this.space, this.lookup('message', 'code'), this.lookup('repo', 'tag'), record);
    return rows.map((row) => this.rowAt(row));
  }

  nearMessages(patterns: string[]): Promise<string[][]> {
    return createNearSearch([...this.fieldsOf.keys()])(patterns);
  }

  /** An index row has no strategy; it becomes known when the full record is loaded. */
  learnStrategy(id: string, strategy: Strategy | null): void {
    const row = this.space.ids.rowOf(id);
    if (row < 0) return;
    const { segment, base } = this.space.placeOf(row);
    segment.rows.strategyOf[row - base] = strategy === null ? NO_STRATEGY : STRATEGIES.indexOf(strategy);
  }

  /** Looks in the named fields of every segment. */
  private lookup(...names: RowField['name'][]): TermLookup {
    const lookups = this.space.placed.flatMap(({ segment, base }) =>
      (this.fieldsOf.get(segment) ?? []).flatMap((field) => (names.includes(field.name) ? lookupIn(field, base) : [])),
    );
    return (word, tolerance) => lookups.flatMap((lookup) => lookup(word, tolerance));
  }
}
