import { Library } from '../catalogue/library.ts';
import { LogScanner } from '../scan/log-scanner.ts';
import { mergeScans } from '../scan/merge-scans.ts';
import type { Scan } from '../scan/scan.ts';
import { foldVaryingCodes } from '../scan/varying-codes.ts';
import { sumOf } from '../text/collections.ts';
import { Clues } from './clues.ts';
import { NO_USER_WORK, type UserWork } from './finding.ts';
import { placeFormerKeys } from './former-keys.ts';
import { type NearLookup, NearQueries } from './near-queries.ts';
import { ScannedLog } from './scanned-log.ts';
import type { NearMatch } from './similar.ts';
import { type IncidentFindings, workOutFindings } from './work-out-findings.ts';
import { alignLogs } from './zone-shifts.ts';

/** The logs of one incident, and their findings as last worked out. */
export class LogSet {
  readonly byId = new Map<string, ScannedLog>();
  library: Library | null = null;
  work: UserWork = NO_USER_WORK;
  /** Goes up with each `refresh`. */
  revision = 0;
  private readonly clues = new Clues();
  private readonly lookUp: NearLookup;
  private readonly now: () => number;
  private queries: NearQueries;
  private nearMatches = new Map<string, NearMatch>();
  /** Searches for near matches may overlap, and end in any order. */
  private searchesBegun = 0;
  private newestSearch = 0;
  private worked: IncidentFindings | null = null;

  constructor(lookUp: NearLookup, now: () => number) {
    this.lookUp = lookUp;
    this.now = now;
    this.queries = new NearQueries(lookUp);
  }

  get all(): ScannedLog[] {
    return [...this.byId.values()];
  }

  get lineCount(): number {
    return sumOf(this.all, ({ text }) => text.lineCount);
  }

  /** The logs, with their times lined up. That is done along with the findings. */
  get aligned(): ScannedLog[] {
    this.findings();
    return this.all;
  }

  /** Every log is then scanned anew. */
  setLibrary(library: Library): void {
    this.library = library;
    this.queries = new NearQueries(this.lookUp);
    this.nearMatches = new Map();
    for (const log of this.all) this.startScan(log);
  }

  add(id: string, name: string): ScannedLog {
    const log = new ScannedLog(id, this.work.names?.[id] ?? name, () => this.findings());
    this.byId.set(id, log);
    this.startScan(log);
    return log;
  }

  /** False if the findings stay as they are, as when the user marks one that is on screen. */
  setWork(work: UserWork): boolean {
    const [before, listed] = [this.work, this.worked?.all ?? []];
    this.work = work;
    const renamed = this.all.filter(({ id, name }) => name !== (work.names?.[id] ?? name));
    for (const log of renamed) log.name = work.names?.[log.id] ?? log.name;
    const settingsOf = ({ baselineIds, offsets }: UserWork): string => JSON.stringify([baselineIds, offsets]);
    const shown = new Set(listed.flatMap((it) => ('record' in it ? [it.key, it.record.id] : it.key)));
    const known = new Set([...before.savedKeys, ...before.tickedIds]);
    const isNews = (key: string): boolean => !shown.has(key) && !known.has(key);
    return (
      renamed.length > 0 ||
      settingsOf(work) !== settingsOf(before) ||
      [...work.savedKeys, ...work.tickedIds].some(isNews)
    );
  }

  /** Working the findings out costs, so they stay as they are until this is called. */
  refresh(): void {
    this.worked = null;
    this.revision++;
  }

  findings(): IncidentFindings {
    const { clues, nearMatches, work } = this;
    if (this.worked) return this.worked;
    alignLogs(
      this.all.filter(({ isScanned }) => isScanned),
      work,
    );
    this.worked = workOutFindings(this.scans, { library: this.library ?? new Library([]), clues, nearMatches, work });
    placeFormerKeys(this.worked.all, work.savedKeys, (logId) => this.byId.get(logId)?.scanner);
    return this.worked;
  }

  /** The lower-case names and versions that the logs hold near their start and around their findings. */
  mentions(): string[] {
    return this.clues.all([...this.findings().merged.messages.values()].flatMap(({ samples }) => samples));
  }

  /** Looks for near matches of the failures that no template covers. */
  async findSimilar(): Promise<void> {
    const { library, clues } = this;
    const search = ++this.searchesBegun;
    const { messages, unmatched, opening } = mergeScans(foldVaryingCodes(this.scans).scans, this.work.baselineIds);
    const answers = await this.queries.askAll([...unmatched.values()]);
    if (!library) return;
    clues.setOpening(opening);
    // The first screen has no need of it, so it loads on first use.
    const similar = answers.length > 0 ? await import('./similar.ts') : null;
    const found = (await similar?.nearMatchesOf(answers, { library, clues, messages })) ?? new Map();
    if (library !== this.library || search < this.newestSearch) return;
    [this.nearMatches, this.newestSearch] = [found, search];
  }

  private get scans(): Scan[] {
    return this.all.flatMap(({ scanner }) => scanner?.scan ?? []);
  }

  private startScan(log: ScannedLog): void {
    log.scanner = this.library && new LogScanner(log.id, log.text, this.library, this.now());
  }
}
