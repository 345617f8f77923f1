/** One download, which always ends: with the right bytes, or with an error that names the file. */

import type { DownloadProblem } from "../events";
import { versionOf, withoutVersion } from "../versions";
import { asBuilt } from "./integrity";

const STALL_MS = 15_000;
let lastHeadway = 0;

export class DownloadError extends Error {
  /** `file` is what a reader would call it. */
  constructor(
    url: string,
    readonly problem: DownloadProblem,
    readonly file = withoutVersion(url),
  ) {
    super(`${url}: ${problem}`);
    // For whoever keeps the site.
    console.warn(this.message);
  }
}

/** The service worker answers with this for bytes that fail their hash. */
export const DAMAGED_STATUS = 422;

export function problemOfStatus(status: number): DownloadProblem {
  if (status === DAMAGED_STATUS) return "damaged";
  return status >= 400 && status < 500 ? "missing" : "unreachable";
}

interface Options {
  /** What to call the file in an error; by default, its address. */
  name?: string;
  integrity?: string;
  cache?: RequestCache;
  onBytes?: (newBytes: number) => void;
}

export async function download(url: string, options: Options = {}): Promise<ArrayBuffer> {
  const { name, integrity, cache, onBytes } = options;
  const hash = integrity ?? versionOf(url);
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const keepWaiting = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // A request may only be queued behind others that are making headway.
      if (!started && Date.now() - lastHeadway < STALL_MS) keepWaiting();
      else stall.abort();
    }, STALL_MS);
  };
  let started = false;
  let problem: DownloadProblem = "unreachable";
  try {
    keepWaiting();
    const response = await fetch(url, { cache, signal: stall.signal });
    started = true;
    problem = response.ok ? "damaged" : problemOfStatus(response.status);
    if (!response.ok || !response.body) throw new Error(response.statusText);

    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        keepWaiting();
        lastHeadway = Date.now();
        onBytes?.(chunk.length);
        next.enqueue(chunk);
      },
    });
    const data = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    const built = hash ? await asBuilt(data, hash) : data;
    if (built) return built;
    // A host ignores the version in an address, and sends the file that it has now.
    if (versionOf(url)) problem = "changed";
    throw new Error("wrong hash");
  } catch {
    throw new DownloadError(url, stall.signal.aborted ? "stalled" : problem, name);
  } finally {
    clearTimeout(timer);
  }
}
