/** The runtime's files, held by the page so that a new Python needs no download. */

import { siteUrl } from "../build-info";
import { download } from "./download";
import { integrityOf } from "./integrity";
import type { Asset } from "./protocol";

/** Files go by their hash, so that no cell can pass other bytes off as one of them. */
export class AssetStore {
  readonly finished = new Map<string, ArrayBuffer>();
  private readonly underway = new Map<string, Promise<ArrayBuffer>>();
  private readonly loadedBytes = new Map<string, number>();
  private readonly failedBefore = new Set<string>();

  constructor(
    private readonly events: {
      progress(): void;
      downloaded(asset: Asset, data: ArrayBuffer): void;
    },
  ) {}

  /** Takes what the worker says that it has downloaded. */
  async offer(asset: Asset, data: ArrayBuffer): Promise<void> {
    if ((await integrityOf(data)) === asset.integrity) this.add(asset, data);
  }

  get(asset: Asset): Promise<ArrayBuffer> {
    const data = this.finished.get(asset.integrity);
    if (data) return Promise.resolve(data);
    const result = this.underway.get(asset.integrity) ?? this.fetch(asset);
    this.underway.set(asset.integrity, result);
    return result;
  }

  progress(assets: Asset[]): { loadedBytes: number; totalBytes: number } {
    let loadedBytes = 0;
    let totalBytes = 0;
    for (const { integrity, bytes } of assets) {
      loadedBytes += this.finished.has(integrity) ? bytes : (this.loadedBytes.get(integrity) ?? 0);
      totalBytes += bytes;
    }
    return { loadedBytes, totalBytes };
  }

  private add(asset: Asset, data: ArrayBuffer): void {
    this.finished.set(asset.integrity, data);
    this.events.downloaded(asset, data);
  }

  private async fetch(asset: Asset): Promise<ArrayBuffer> {
    const { integrity } = asset;
    try {
      const data = await download(siteUrl(asset.url), {
        name: nameOf(asset),
        integrity,
        // The browser may have cached the bad copy.
        cache: this.failedBefore.has(integrity) ? "reload" : "default",
        onBytes: (bytes) => {
          this.loadedBytes.set(integrity, (this.loadedBytes.get(integrity) ?? 0) + bytes);
          this.events.progress();
        },
      });
      this.add(asset, data);
      return data;
    } catch (error) {
      this.failedBefore.add(integrity);
      throw error;
    } finally {
      this.underway.delete(integrity);
      this.loadedBytes.delete(integrity);
    }
  }
}

/** What a reader would call it. */
export function nameOf(asset: Asset): string {
  return asset.label ?? "Python";
}
