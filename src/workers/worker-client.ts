import { type Remote, wrap } from 'comlink';
import { atom } from 'nanostores';

/** The worker could not start, or died. Its state is gone; `WorkerClient.restart` gives a new one. */
export class WorkerCrash extends Error {
  override readonly name = 'WorkerCrash';
}

export interface WorkerState {
  /** Rises with each restart: put it in query keys, and send the new worker its data again. */
  generation: number;
  crash: WorkerCrash | null;
}

interface RunningWorker<Api> {
  worker: Worker;
  api: Remote<Api>;
  rejectors: Set<(reason: Error) => void>;
}

/** A Comlink worker, started on first use. Comlink alone leaves the calls to a dead worker waiting for ever. */
export class WorkerClient<Api> {
  readonly state = atom<WorkerState>({ generation: 0, crash: null });
  private running: RunningWorker<Api> | null = null;

  /** `job` completes "The … stopped", as in `log reader`. */
  constructor(
    private readonly job: string,
    private readonly spawn: () => Worker,
  ) {}

  get isBusy(): boolean {
    return Boolean(this.running?.rejectors.size);
  }

  /** Rejects with a `WorkerCrash` if the worker is dead, or dies before it answers. */
  async call<Result>(ask: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    const { crash } = this.state.get();
    if (crash) throw crash;
    this.running ??= this.startWorker();
    const { api, rejectors } = this.running;
    return new Promise<Result>((resolve, reject) => {
      rejectors.add(reject);
      ask(api)
        .then(resolve, reject)
        .finally(() => rejectors.delete(reject));
    });
  }

  /** For a worker that holds nothing of its own: one that has crashed is started again. */
  callOrRestart<Result>(ask: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    if (this.state.get().crash) this.restart();
    return this.call(ask);
  }

  /** Ends the worker after its answer, or on `signal`, which gives all of its memory back. */
  async callAndEnd<Result>(ask: (api: Remote<Api>) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => this.restart());
    return this.call(ask).finally(() => this.restart());
  }

  /** Also the way to stop work that can't be interrupted, and to free all of the worker's memory. */
  restart(): void {
    this.stop(new WorkerCrash(`The ${this.job} was restarted.`));
    this.state.set({ generation: this.state.get().generation + 1, crash: null });
  }

  /** Treats the worker as crashed: for a fault after which its state can't be trusted. */
  fail(cause: string): void {
    const crash = new WorkerCrash(`The ${this.job} stopped: ${cause}`);
    this.stop(crash);
    this.state.set({ ...this.state.get(), crash });
  }

  private startWorker(): RunningWorker<Api> {
    const worker = this.spawn();
    const fail = (cause: string): void => {
      if (this.running?.worker === worker) this.fail(cause);
    };
    worker.addEventListener('error', ({ message }) =>
      fail(message?.replace(/^(?:Uncaught )?Error: /, '') || 'its script could not be loaded.'),
    );
    worker.addEventListener('messageerror', () => fail('its answer could not be read, perhaps for lack of memory.'));
    return { worker, api: wrap<Api>(worker), rejectors: new Set() };
  }

  private stop(reason: WorkerCrash): void {
    this.running?.worker.terminate();
    for (const reject of this.running?.rejectors ?? []) reject(reason);
    this.running = null;
  }
}
