/** Browsers cannot undo zstd themselves, and it makes the runtime a fifth smaller than gzip. */

import { ZSTDDecoder } from "zstddec";
import type { Asset } from "../python/protocol";

const decoder = new ZSTDDecoder();

/** Await it once before `contentOf`. */
export const decoderReady = decoder.init();

export function contentOf(asset: Asset, data: ArrayBuffer | Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(data);
  return asset.zstd ? (decoder.decode(bytes) as Uint8Array<ArrayBuffer>) : bytes;
}
