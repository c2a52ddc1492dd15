import type { Dataset } from '../catalogue/dataset/dataset.ts';
import type { CachedFile, CatalogueStore, SettingsChange, StoredSource } from '../catalogue/sources/catalogue-store.ts';
import type { SourceSettings } from '../catalogue/sources/source.ts';
import { CATALOGUE_UPGRADES, catalogueName } from './catalogue-database.ts';
import { committed, versionedDatabase } from './versioned-database.ts';

/** As a key, a list sorts after every string. */
const filesIn = (folder: string): IDBKeyRange => IDBKeyRange.bound([folder], [folder, []]);

/** The catalogue's storage in IndexedDB. */
export class IndexedDbCatalogueStore implements CatalogueStore {
  readonly otherTabs = new BroadcastChannel(catalogueName());
  private readonly database = versionedDatabase(catalogueName(), CATALOGUE_UPGRADES);

  /** A dataset comes as handles to its Blobs, so this is quick at any size. */
  async loadSources(): Promise<StoredSource[]> {
    const transaction = (await this.database()).transaction(['sources', 'datasets']);
    // All at once, since each answer waits for a turn of the page as it starts.
    const [sources, keys, datasets] = await Promise.all([
      transaction.objectStore('sources').getAll(),
      transaction.objectStore('datasets').getAllKeys(),
      transaction.objectStore('datasets').getAll(),
    ]);
    return sources.map((settings) => ({ settings, dataset: datasets[keys.indexOf(settings.key)] ?? null }));
  }

  async saveSource(
    settings: SourceSettings,
    dataset: Dataset | null,
    replacesSettings: boolean = false,
  ): Promise<void> {
    const transaction = (await this.database()).transaction(['sources', 'datasets'], 'readwrite');
    await committed(transaction, async () => {
      const sources = transaction.objectStore('sources');
      if (replacesSettings || !(await sources.getKey(settings.key))) await sources.put(settings);
      if (dataset) await transaction.objectStore('datasets').put(dataset, settings.key);
    });
  }

  async changeSource(key: string, change: SettingsChange): Promise<void> {
    const transaction = (await this.database()).transaction('sources', 'readwrite');
    await committed(transaction, async () => {
      const settings = await transaction.store.get(key);
      if (settings) await transaction.store.put({ ...settings, ...change(settings) });
    });
  }

  async saveDataset(key: string, dataset: Dataset): Promise<void> {
    const transaction = (await this.database()).transaction(['sources', 'datasets'], 'readwrite');
    await committed(transaction, async () => {
      if (await transaction.objectStore('sources').getKey(key))
        await transaction.objectStore('datasets').put(dataset, key);
    });
  }

  async deleteSource(key: string): Promise<void> {
    const transaction = (await this.database()).transaction(['sources', 'datasets', 'files'], 'readwrite');
    await committed(transaction, async () => {
      const [sources, datasets] = [transaction.objectStore('sources'), transaction.objectStore('datasets')];
      // During a first download there is no dataset yet, but there may be files.
      const folder = (await datasets.get(key))?.folder ?? (await sources.get(key))?.address;
      await sources.delete(key);
      await datasets.delete(key);
      if (folder) await transaction.objectStore('files').delete(filesIn(folder));
    });
  }

  async loadAllowedHosts(): Promise<string[]> {
    return (await this.database()).getAll('hosts');
  }

  async saveAllowedHost(origin: string, isAllowed: boolean): Promise<void> {
    const database = await this.database();
    await (isAllowed ? database.put('hosts', origin, origin) : database.delete('hosts', origin));
  }

  async replaceAllowedHosts(origins: readonly string[]): Promise<void> {
    const { store, done } = (await this.database()).transaction('hosts', 'readwrite');
    await Promise.all([store.clear(), ...origins.map((origin) => store.put(origin, origin)), done]);
  }

  async loadCachedFile(folder: string, path: string): Promise<CachedFile | undefined> {
    return (await this.database()).get('files', [folder, path]);
  }

  async loadCachedFiles(folder: string): Promise<CachedFile[]> {
    return (await this.database()).getAll('files', filesIn(folder));
  }

  async saveCachedFile(file: CachedFile): Promise<void> {
    await (await this.database()).put('files', file);
  }

  async trimCachedFiles(maxBytes: number, isKept: (file: CachedFile) => boolean): Promise<void> {
    const database = await this.database();
    const files = (await database.getAll('files')).filter((file) => !isKept(file));
    let total = 0;
    for (const { folder, path, data } of files.sort((a, b) => b.savedAt - a.savedAt)) {
      total += data.size;
      if (total > maxBytes) await database.delete('files', [folder, path]);
    }
  }
}
