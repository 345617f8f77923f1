/** The bytes that events carry as base64. */

import { toUint8Array } from "js-base64";

export function fromBase64(data: string): Uint8Array<ArrayBuffer> {
  return toUint8Array(data) as Uint8Array<ArrayBuffer>;
}

/** For an `<img>`, in which an SVG runs no script and fetches nothing. */
export function imageUrl(base64: string, mime = "image/png"): string {
  return `data:${mime};base64,${base64}`;
}
