/** Every message between the page and the worker. */

import type { DownloadProblem, FigureFormat, OutputEvent, RunEnd, RunRequest } from "../events";

/** A file of the runtime. */
export interface Asset {
  /** Within the site. */
  url: string;
  bytes: number;
  integrity: string;
  /** What the status line calls it. */
  label?: string;
  zstd?: boolean;
}

export interface RuntimeManifest {
  worker: Asset;
  wasm: Asset;
  glue: Asset;
  boot: Asset;
  runner: Asset;
  /** Its modules, as one archive under `py/`. */
  library: Asset;
  /** What nearly every run needs, in the order that it is needed. */
  early: Asset[];
}

/** What the page's `navigator` says. A worker's says less. */
export interface Device {
  userAgent: string;
  platform: string;
  maxTouchPoints: number;
}

export interface Start {
  site: string;
  manifest: RuntimeManifest;
  device: Device;
  /** The worker is to run a link's code. */
  confined: boolean;
}

/** Two blobs' addresses. The page revokes `run` to ask that the run end, and never `control`. */
export interface Lifeline {
  run: string;
  control: string;
}

export type ToWorker =
  | ({ type: "start" } & Start)
  | { type: "asset"; integrity: string; data: ArrayBuffer }
  /** The page will send this asset unasked. */
  | { type: "expect"; asset: Asset }
  | { type: "file"; name: string; data: Blob }
  /** Packages that an earlier Python installed. */
  | { type: "packages"; data: Blob }
  | { type: "run"; request: RunRequest; lifeline: Lifeline | null }
  | { type: "answer"; line: string }
  | { type: "export"; id: string; format: FigureFormat };

/** A cell can send any of these, so the page takes none of them on trust. */
export type FromWorker =
  | { type: "ready" }
  /** Python is suspended until it gets this asset. */
  | { type: "need"; asset: Asset }
  /** Python cannot be suspended, and is downloading this asset itself. */
  | { type: "fetching"; asset: Asset }
  | { type: "fetched"; asset: Asset; data: ArrayBuffer }
  | { type: "fetch-failed"; asset: Asset; problem: DownloadProblem }
  | { type: "packages"; data: Blob }
  | { type: "output"; event: OutputEvent }
  | { type: "question"; prompt: string }
  | { type: "ended"; end: RunEnd }
  | { type: "exported"; data: Blob | null };
