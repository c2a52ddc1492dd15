import MiniSearch from 'minisearch';
import { parseJsonFile } from '../catalogue/dataset/json-file.ts';
import type { DatasetFile } from '../catalogue/dataset/parsed-files.ts';
import { parseRecord } from '../catalogue/parse-record.ts';
import type { ErrorRecord } from '../catalogue/record.ts';
import type { SegmentSource } from '../catalogue/segment.ts';
import { splitWords, termsOf } from '../catalogue/terms/search-terms.ts';
import { recentAnswers } from '../text/recent.ts';
import type { RowWeights, TermHit, TermLookup } from './row-scorer.ts';
import type { RowSpace } from './row-space.ts';
import { BM25_SHARE, FIELD_WEIGHTS, type FieldName } from './search-weights.ts';

/** A JSON list of full records, and the source that it belongs to. */
export interface FullRecordFile extends DatasetFile {
  source: Pick<SegmentSource, 'key' | 'kind'>;
}

const FIELDS = ['message', 'code', 'example', 'explanation'];
/** A shorter prefix starts some word of nearly every explanation. */
const MIN_PREFIX_LENGTH = 3;
const RECORDS_PER_STEP = 20;
/** Each letter that is typed asks again for the words before it, and a common one is in thousands of explanations. */
const REMEMBERED_WORDS = 50;

function textsOf(record: ErrorRecord, { source }: FullRecordFile): Record<string, string> {
  return {
    // A site's repo has thousands of messages, which the index of its rows finds in far less time.
    message: source.kind === 'site' ? '' : record.errorMessage,
    code: [record.errorCode, record.errorClass, record.httpStatus].join(' '),
    example: record.example ?? '',
    explanation: [record.documentation, record.triggerScenarios, record.commonSituations].join(' '),
  };
}

const bestWeightOf = (fields: FieldName[]): number =>
  fields.reduce((best, name) => Math.max(best, FIELD_WEIGHTS[name]), 0);

/** The records that have a term. */
class RecordsHit implements TermHit {
  private readonly rows: number[] = [];
  private readonly weights: number[] = [];

  constructor(readonly term: string) {}

  get count(): number {
    return this.rows.length;
  }

  add(row: number, weight: number): void {
    this.rows.push(row);
    this.weights.push(weight);
  }

  weigh(weights: RowWeights, closeness: number): void {
    for (let at = 0; at < this.rows.length; at++) weights.raise(this.rows[at], this.weights[at] * closeness);
  }
}

/** A MiniSearch index of the records that are loaded in full, and so have more to find than a row does. */
export class FullRecordIndex {
  /** Rises with each change, and so also gives each document a new number. */
  revision = 0;
  private readonly miniSearch = new MiniSearch({ fields: FIELDS, tokenize: splitWords, processTerm: termsOf });
  private readonly documents = new Map<number, { id: string; file: FullRecordFile }>();
  private fileKeys = new Set<string>();

  /** Indexes the files that are new, and forgets those that have gone. `pause` is awaited every few milliseconds. */
  async setFiles(files: readonly FullRecordFile[], pause: () => Promise<void>): Promise<void> {
    const added = files.filter(({ key }) => !this.fileKeys.has(key));
    this.fileKeys = new Set(files.map(({ key }) => key));
    const gone = [...this.documents].flatMap(([document, { file }]) => (this.fileKeys.has(file.key) ? [] : document));
    this.miniSearch.discardAll(gone);
    for (const document of gone) this.documents.delete(document);
    // Until then, scores still count the discarded documents.
    if (gone.length > 0) await this.miniSearch.vacuum();
    this.revision++;
    for (const file of added) {
      // A broken file adds nothing. Its rows are still searched, and opening one of them names the fault.
      const content = file.data.arrayBuffer().then((buffer) => parseJsonFile(new Uint8Array(buffer), file.path));
      for (const item of [await content.catch(() => [])].flat()) {
        const parsed = parseRecord(item);
        if (!parsed.ok) continue;
        const document = ++this.revision;
        this.documents.set(document, { id: parsed.record.id, file });
        this.miniSearch.add({ id: document, ...textsOf(parsed.record, file) });
        if (document % RECORDS_PER_STEP === 0) await pause();
      }
    }
  }

  lookupIn(space: RowSpace): TermLookup {
    const rows: number[] = [];
    /** -1 for a record that its source's index lacks, or that a preferred source has too. */
    const rowOf = (document: number): number => {
      const { id = '', file } = this.documents.get(document) ?? {};
      const row = space.ids.rowOf(id);
      return row >= 0 && space.placeOf(row).segment.source.key === file?.source.key ? row : -1;
    };
    const lookUp: TermLookup = (word, tolerance) => {
      const results = this.miniSearch.search(word, {
        processTerm: (term) => term,
        prefix: tolerance === 'prefix' && word.length >= MIN_PREFIX_LENGTH,
        fuzzy: typeof tolerance === 'number' && tolerance,
        boost: FIELD_WEIGHTS,
      });
      const hits = new Map<string, RecordsHit>();
      for (const { id, score, match } of results) {
        rows[id] ??= rowOf(id);
        if (rows[id] < 0) continue;
        const relevance = 1 - BM25_SHARE + (BM25_SHARE * score) / results[0].score;
        for (const term in match) {
          if (!hits.has(term)) hits.set(term, new RecordsHit(term));
          hits.get(term)?.add(rows[id], relevance * bestWeightOf(match[term] as FieldName[]));
        }
      }
      return [...hits.values()];
    };
    const recent = recentAnswers<TermHit[]>(REMEMBERED_WORDS);
    return (word, tolerance) => recent([word, tolerance, this.revision], () => lookUp(word, tolerance));
  }
}
