/** The page's one Python: a worker that is replaced when it has to be. */

import type { FigureFormat, OutputEvent, RunEnd, RunRequest, RunStatus } from "../events";
import { AssetStore } from "./asset-store";
import { Connection, type Report } from "./connection";
import { download } from "./download";
import type { Asset, Lifeline } from "./protocol";
import { whyUnavailable } from "./support";

export interface RunListener {
  output(event: OutputEvent): void;
  status(status: RunStatus): void;
  input(prompt: string): Promise<string>;
}

interface Run {
  listener: RunListener;
  lifeline: Lifeline | null;
  finish(end: RunEnd): void;
}

const QUIET_POLL_MS = 250;
// A wrong guess costs only time: Python fetches whatever it lacks.
const MAY_DRAW = /plot|plt|draw|seaborn|fig|animat|replay/;

const newAddress = () => URL.createObjectURL(new Blob(["."]));

class Python {
  readonly unavailable = whyUnavailable();
  /** Grows whenever Python is replaced, and kept variables and figures with it. */
  generation = 0;
  /** Whether it is kept from every other origin. */
  confined = false;
  /** Whether what figures need is fetched only for the first one. */
  putsOffFigures = false;
  onDownloaded?: (asset: Asset, data: ArrayBuffer) => void;

  private connection: Connection | null = null;
  private readonly assets = new AssetStore({
    progress: () => this.reportStatus(),
    downloaded: (asset, data) => this.onDownloaded?.(asset, data),
  });
  private current: Run | null = null;
  private readonly control = newAddress();
  /** The worker answers them in order. */
  private readonly exports: ((data: Blob | null) => void)[] = [];
  private readonly files = new Map<string, Blob>();
  private installed: { data: Blob; confined: boolean }[] = [];

  warmUp(): void {
    if (!this.unavailable) this.connect();
  }

  /** A change ends the run, and leaves nothing of a confined Python to the next. */
  confine(confined: boolean): void {
    if (confined === this.confined) return;
    this.confined = confined;
    this.installed = this.installed.filter((each) => !each.confined);
    if (!this.connection) return;
    this.discardWorker({ outcome: "stopped" });
    this.warmUp();
  }

  /** Resolves when start-up has finished downloading and nothing is running. */
  async whenQuiet(): Promise<void> {
    do await new Promise((resolve) => setTimeout(resolve, QUIET_POLL_MS));
    while (this.current || this.connection?.downloading);
  }

  /**
   * One at a time: the scheduler holds the only queue. Never rejects. Aborting ends the worker,
   * and starts another.
   */
  run(request: RunRequest, listener: RunListener, signal: AbortSignal): Promise<RunEnd> {
    return new Promise((finish) => {
      const lifeline = request.readOnly ? { run: newAddress(), control: this.control } : null;
      const run = { listener, lifeline, finish };
      signal.addEventListener("abort", () => {
        if (this.current === run) this.discardWorker({ outcome: "stopped" });
      });
      this.current = run;
      if (MAY_DRAW.test(request.code)) this.expectFigures(this.connect());
      this.connect().send({ type: "run", request, lifeline });
      this.reportStatus();
    });
  }

  interrupt(): void {
    if (this.current?.lifeline) URL.revokeObjectURL(this.current.lifeline.run);
  }

  /** Null if this Python no longer has the figure. */
  exportFigure(id: string, format: FigureFormat): Promise<Blob | null> {
    return new Promise((resolve) => {
      this.exports.push(resolve);
      this.connect().send({ type: "export", id, format });
    });
  }

  /** Put a file in the working directory of this Python and of every later one. */
  addFile(name: string, data: Blob): void {
    this.files.set(name, data);
    this.connection?.send({ type: "file", name, data });
  }

  async download(url: string): Promise<Blob> {
    return new Blob([await download(url)]);
  }

  private connect(): Connection {
    if (this.connection) return this.connection;
    const connection = new Connection(this.assets, this.confined, {
      report: (message) => this.receive(message, connection),
      statusChanged: () => this.reportStatus(),
      failed: (end) => this.discardWorker(end),
    });
    for (const { data } of this.installed) connection.send({ type: "packages", data });
    for (const [name, data] of this.files) connection.send({ type: "file", name, data });
    this.connection = connection;
    // A run that draws nothing has the line and the processor to itself.
    connection.started.then(async () => {
      while (this.current) await new Promise((resolve) => setTimeout(resolve, QUIET_POLL_MS));
      this.expectFigures(connection);
    });
    return connection;
  }

  private expectFigures(connection: Connection): void {
    if (!this.putsOffFigures) connection.expectFigures();
  }

  private finishRun(end: RunEnd): void {
    this.interrupt();
    this.current?.finish(end);
    this.current = null;
  }

  private discardWorker(end: RunEnd): void {
    const wasWorking = this.current && this.connection?.status.phase !== "starting";
    this.connection?.close();
    this.connection = null;
    this.generation += 1;
    for (const resolve of this.exports.splice(0)) resolve(null);
    this.finishRun(end);
    // A Python that fails by itself would fail again, so that waits for the next Run.
    if (wasWorking && end.outcome !== "download-failed") this.warmUp();
  }

  private reportStatus(): void {
    if (this.connection) this.current?.listener.status(this.connection.status);
  }

  private receive(message: Report, from: Connection): void {
    const listener = this.current?.listener;
    switch (message.type) {
      case "output":
        listener?.output(message.event);
        break;
      case "question":
        listener?.input(message.prompt).then(
          (line) => from.send({ type: "answer", line }),
          // The prompt is withdrawn only when the run is over.
          () => {},
        );
        break;
      case "packages":
        this.installed.push({ data: message.data, confined: this.confined });
        break;
      case "exported":
        this.exports.shift()?.(message.data);
        break;
      case "ended":
        if (message.end.outcome === "crashed") this.discardWorker(message.end);
        else this.finishRun(message.end);
    }
  }
}

export const python = new Python();
