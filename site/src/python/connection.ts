/** One worker, from its downloads to its end. */

import { build, siteUrl } from "../build-info";
import type { RunEnd, RunStatus } from "../events";
import { type AssetStore, nameOf } from "./asset-store";
import { startWorker } from "./confinement";
import { DownloadError } from "./download";
import type { Asset, FromWorker, ToWorker } from "./protocol";

const { worker, glue, wasm, boot, runner, library, early } = build.runtime;
const [FOR_ANALYSIS, FOR_FIGURES] = early as [Asset, Asset];
const CORE = [worker, wasm, glue, boot, runner];
/** The page fetches nothing else for the worker, which may itself be confined. */
const ARCHIVE = /^runtime\/[\w-]+\.[\da-f]+\.bin$/;

type Housekeeping = { type: "ready" | "need" | "fetching" | "fetched" | "fetch-failed" };
export type Report = Exclude<FromWorker, Housekeeping>;

export interface ConnectionEvents {
  report(message: Report): void;
  statusChanged(): void;
  failed(end: RunEnd): void;
}

export class Connection {
  private worker: Worker | null = null;
  private readonly unsent: ToWorker[] = [];
  private readonly delivered = new Set<string>();
  /** What is fetched without Python asking for it. */
  private readonly expected = [...CORE, FOR_ANALYSIS, library];
  /** Resolves once Python has been handed what it starts with. */
  readonly started: Promise<unknown>;
  private ready = false;
  private closed = false;
  private waitingFor: Asset | null = null;

  constructor(
    private readonly assets: AssetStore,
    private readonly confined: boolean,
    private readonly events: ConnectionEvents,
  ) {
    const { userAgent, platform, maxTouchPoints } = navigator;
    const device = { userAgent, platform, maxTouchPoints };
    this.send({ type: "start", site: siteUrl(""), manifest: build.runtime, device, confined });
    for (const [integrity, data] of assets.finished) this.handOver(integrity, data);
    this.started = this.start().catch((error) => this.fail(error));
  }

  get status(): RunStatus {
    const asset = this.waitingFor;
    if (!this.ready || this.expected.some(({ url }) => url === asset?.url)) {
      return { phase: "starting", ...this.assets.progress(this.expected) };
    }
    if (!asset) return { phase: "running" };
    return { phase: "loading", name: nameOf(asset), ...this.assets.progress([asset]) };
  }

  get downloading(): boolean {
    return this.expected.some(({ integrity }) => !this.delivered.has(integrity));
  }

  /** Fetches what figures need, as soon as Python has what it starts with. */
  expectFigures(): void {
    if (this.expected.includes(FOR_FIGURES)) return;
    this.expected.push(FOR_FIGURES);
    this.send({ type: "expect", asset: FOR_FIGURES });
    this.started
      .then(() => (this.closed ? undefined : this.deliver(FOR_FIGURES)))
      .catch((error) => this.fail(error));
  }

  send(message: ToWorker): void {
    if (this.worker) this.worker.postMessage(message);
    else this.unsent.push(message);
  }

  close(): void {
    this.closed = true;
    this.worker?.terminate();
  }

  /** In stages, so that on a slow line Python starts, then imports, while the rest arrives. */
  private async start(): Promise<void> {
    const stages = [CORE, [library, FOR_ANALYSIS]];
    const download = async () => {
      for (const stage of stages) await Promise.all(stage.map((asset) => this.deliver(asset)));
    };
    await Promise.all([this.spawn(), download()]);
  }

  private async spawn(): Promise<void> {
    const script = await this.assets.get(worker);
    if (this.closed) return;
    this.worker = await startWorker(script, this.confined);
    if (this.closed) return this.worker.terminate();
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = (event) => this.fail(event.message ?? "The worker did not start.");
    for (const message of this.unsent.splice(0)) this.worker.postMessage(message);
  }

  private async deliver(asset: Asset): Promise<void> {
    this.handOver(asset.integrity, await this.assets.get(asset));
  }

  private handOver(integrity: string, data: ArrayBuffer): void {
    if (this.delivered.has(integrity)) return;
    this.delivered.add(integrity);
    this.send({ type: "asset", integrity, data });
    if (this.waitingFor?.integrity === integrity) this.waitFor(null);
  }

  private waitFor(asset: Asset | null): void {
    this.waitingFor = asset;
    this.events.statusChanged();
  }

  private receive(message: FromWorker): void {
    if (this.closed || ("asset" in message && !ARCHIVE.test(message.asset.url))) return;
    switch (message.type) {
      case "ready":
        this.ready = true;
        this.events.statusChanged();
        break;
      case "need":
        if (this.delivered.has(message.asset.integrity)) break;
        this.waitFor(message.asset);
        this.deliver(message.asset).catch((error) => this.fail(error));
        break;
      case "fetching":
        this.waitFor(message.asset);
        break;
      case "fetched":
        void this.assets.offer(message.asset, message.data);
        this.waitFor(null);
        break;
      case "fetch-failed":
        this.fail(new DownloadError(message.asset.url, message.problem, nameOf(message.asset)));
        break;
      default:
        this.events.report(message);
    }
  }

  private fail(error: unknown): void {
    if (this.closed) return;
    this.events.failed(
      error instanceof DownloadError
        ? { outcome: "download-failed", file: error.file, problem: error.problem }
        : { outcome: "crashed", cause: "other", detail: String(error) },
    );
  }
}
