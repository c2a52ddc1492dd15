import type { IndexRow, Strategy } from '../catalogue/record.ts';
import { type SegmentHandle, SegmentShelf } from '../catalogue/segment.ts';
import { type CatalogueRow, CatalogueSearch, type SearchRequest, type SearchResult } from './catalogue-search.ts';
import type { FacetName } from './filters.ts';
import type { FullRecordFile } from './full-record-index.ts';
import type { QueryTriage } from './match-query.ts';
import { PAGE_ROWS } from './paging.ts';

export interface SearchSummary extends Omit<SearchResult, 'rows'> {
  count: number;
  /** In all sources, whatever was asked. */
  recordCount: number;
  /** Some full records have yet to be indexed. */
  isReadingRecords: boolean;
  firstRows: CatalogueRow[];
  /** What `counts` counts. Left out if the caller has them, as its `knownValues` says: tags run to many thousands. */
  values: Record<FacetName, readonly string[]> | null;
  valuesId: number;
}

/** The full records of so few are indexed sooner than a partial answer could be read. */
const QUICK_ROWS = 20_000;

type QueryTriager = (query: string, search: CatalogueSearch) => Promise<QueryTriage | undefined>;

/** What the search worker offers. It indexes full records between calls, and answers from what it has so far. */
export class SearchService {
  private readonly shelf = new SegmentShelf();
  private current: Promise<CatalogueSearch> = Promise.resolve(new CatalogueSearch([]));
  private valuesId = 0;
  /** The latest result, from which pages are cut as the table scrolls. */
  private latest: { search: CatalogueSearch; request: string; rows: Uint32Array } | null = null;
  private readingRecords: Promise<void> = Promise.resolve();
  private readingCount = 0;
  private readonly nextTask: () => Promise<void>;
  private readonly triage: QueryTriager;

  /** `nextTask` lets waiting calls in. */
  constructor(nextTask: () => Promise<void>, triage: QueryTriager) {
    this.nextTask = nextTask;
    this.triage = triage;
  }

  async setSegments(handles: SegmentHandle[]): Promise<void> {
    this.valuesId++;
    this.latest = null;
    const opening = Promise.all([this.shelf.open(handles), this.current.catch(() => undefined)]);
    this.current = opening.then(([segments, previous]) => new CatalogueSearch(segments, previous));
    await this.current;
  }

  setFullRecordFiles(files: FullRecordFile[]): Promise<void> {
    const read = async (): Promise<void> => (await this.current).fullRecords.setFiles(files, this.nextTask);
    this.readingCount++;
    this.readingRecords = this.readingRecords.then(read, read).finally(() => this.readingCount--);
    return this.readingRecords;
  }

  async learnStrategies(strategies: ReadonlyMap<string, Strategy | null>): Promise<void> {
    const search = await this.current;
    for (const [id, strategy] of strategies) search.learnStrategy(id, strategy);
  }

  async search(request: SearchRequest, knownValues?: number): Promise<SearchSummary> {
    const { valuesId } = this;
    const search = await this.current;
    if (search.space.length <= QUICK_ROWS) await this.readingRecords;
    const { rows, ...result } = search.search(request, await this.triage(request.query, search));
    this.latest = { search, request: JSON.stringify(request), rows };
    return {
      ...result,
      count: rows.length,
      recordCount: search.space.ids.distinctCount,
      isReadingRecords: this.readingCount > 0,
      firstRows: Array.from(rows.subarray(0, PAGE_ROWS), (row) => search.rowAt(row)),
      values: knownValues === valuesId ? null : search.space.values,
      valuesId,
    };
  }

  async page(request: SearchRequest, page: number): Promise<CatalogueRow[]> {
    const search = await this.current;
    const key = JSON.stringify(request);
    if (this.latest?.search !== search || this.latest.request !== key) {
      const { rows } = search.search(request, await this.triage(request.query, search));
      this.latest = { search, request: key, rows };
    }
    return Array.from(this.latest.rows.subarray(page * PAGE_ROWS, (page + 1) * PAGE_ROWS), (row) => search.rowAt(row));
  }

  async related(record: IndexRow): Promise<CatalogueRow[]> {
    return (await this.current).related(record);
  }
}
