/** The runtime's files, as the worker sees them: handed over by the page, or fetched by force. */

import type { DownloadProblem } from "../events";
import { problemOfStatus } from "../python/download";
import { integrityNow } from "../python/integrity";
import type { Asset, FromWorker } from "../python/protocol";
import { contentOf, decoderReady } from "./zstd";

// A blocking request reports no progress, so a stall can only be told from slowness by a deadline.
const PATIENCE_MS = 15_000;
const SLOWEST_BYTES_PER_MS = 50;

export class Assets {
  site = "";
  private readonly held = new Map<string, ArrayBuffer>();
  private readonly waiting = new Map<string, ((data: ArrayBuffer) => void)[]>();

  constructor(private readonly post: (message: FromWorker) => void) {}

  receive(integrity: string, data: ArrayBuffer): void {
    this.held.set(integrity, data);
    for (const resolve of this.waiting.get(integrity) ?? []) resolve(data);
    this.waiting.delete(integrity);
  }

  /** Resolves once the page, in its own time, has sent the asset. */
  arrival({ integrity }: Asset): Promise<ArrayBuffer> {
    return new Promise((resolve) => {
      const data = this.held.get(integrity);
      if (data) resolve(data);
      else this.waiting.set(integrity, [...(this.waiting.get(integrity) ?? []), resolve]);
    });
  }

  /** Ask the page for it. If the download fails, the page ends this worker. */
  async load(asset: Asset): Promise<Uint8Array<ArrayBuffer>> {
    // The page sends the others, which have no label, by itself and in the best order.
    if (asset.label && !this.held.has(asset.integrity)) this.post({ type: "need", asset });
    const data = await this.arrival(asset);
    await decoderReady;
    return contentOf(asset, data);
  }

  loadNow(asset: Asset): Uint8Array {
    const data = this.held.get(asset.integrity);
    return data ? contentOf(asset, data) : this.fetchNow(asset);
  }

  private fetchNow(asset: Asset): Uint8Array {
    this.post({ type: "fetching", asset });
    const request = new XMLHttpRequest();
    request.open("GET", new URL(asset.url, this.site), false);
    // The browser may hold a bad copy from an earlier try.
    request.setRequestHeader("Cache-Control", "max-age=0");
    request.responseType = "arraybuffer";
    request.timeout = PATIENCE_MS + asset.bytes / SLOWEST_BYTES_PER_MS;
    let problem: DownloadProblem;
    try {
      request.send();
      const data: ArrayBuffer = request.response;
      if (request.status === 200 && integrityNow(data) === asset.integrity) {
        this.post({ type: "fetched", asset, data });
        return contentOf(asset, data);
      }
      problem = request.status === 200 ? "damaged" : problemOfStatus(request.status);
    } catch (error) {
      problem = (error as DOMException).name === "TimeoutError" ? "stalled" : "unreachable";
    }
    this.post({ type: "fetch-failed", asset, problem });
    throw new Error(`${asset.url}: ${problem}`);
  }
}
