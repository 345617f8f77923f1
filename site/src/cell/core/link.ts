/** Code in an address's fragment. docs/cell.md gives the format. */

import { fromUint8Array, toUint8Array } from "js-base64";
import type { Language } from "../../events";

export interface SharedCell {
  id: string;
  code: string;
  /** The page's text, if the sender had edited it. */
  base?: string;
}

export interface Link {
  /** Version 1 has none, and no `base`. */
  language?: Language;
  /** The shared cell comes last, after those that it continues. */
  cells: SharedCell[];
}

export type LinkProblem = "damaged" | "oversized" | "newer";

const PREFIX = "#code=";
const VERSION = 2;
// What follows is ignored, since a link in a message takes the sentence's punctuation with it.
const FRAGMENT = /^(#code=(\d+)\.([\w-]*))(?:&left=(\d+(?:_\d+)*))?/;
const MAX_FRAGMENT_LENGTH = 32_000;
const MAX_UNPACKED_BYTES = 500_000;

export function isLink(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/** `left` numbers the link's cells in which the reader has gone back to their own code. */
export function splitFragment(fragment: string) {
  const [, body = "", , , left] = FRAGMENT.exec(fragment) ?? [];
  // A link ends in the checksum of its contents, which tells links apart in few characters.
  return { body, checksum: body.slice(-8), left: left?.split("_").map(Number) ?? [] };
}

export function joinFragment(body: string, left: number[]): string {
  return left.length ? `${body}&left=${left.join("_")}` : body;
}

/** The fragment, or null if the code is too long for a link. */
export async function writeLink(link: Link): Promise<string | null> {
  const json = new Blob([JSON.stringify(link)]);
  if (json.size > MAX_UNPACKED_BYTES) return null;
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const payload = fromUint8Array(new Uint8Array(await packed.arrayBuffer()), true);
  const fragment = `${PREFIX}${VERSION}.${payload}`;
  return fragment.length > MAX_FRAGMENT_LENGTH ? null : fragment;
}

export async function readLink(fragment: string): Promise<Link | LinkProblem> {
  if (fragment.length > MAX_FRAGMENT_LENGTH) return "oversized";
  const [, , version, payload] = FRAGMENT.exec(fragment) ?? [];
  if (Number(version) > VERSION) return "newer";
  if (!payload) return "damaged";
  try {
    const json = await unpack(toUint8Array(payload));
    if (json === null) return "oversized";
    const link = version === "1" ? { cells: JSON.parse(json) } : JSON.parse(json);
    return link.cells.length && link.cells.every(isSharedCell) ? link : "damaged";
  } catch {
    return "damaged";
  }
}

/** Gives up, with null, as soon as the text outgrows the limit. */
async function unpack(packed: Uint8Array): Promise<string | null> {
  const stream = new Blob([packed.slice()]).stream();
  const reader = stream.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_UNPACKED_BYTES) return null;
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

function isSharedCell(cell: Partial<SharedCell> | null): cell is SharedCell {
  return [cell?.id, cell?.code, cell?.base ?? ""].every((field) => typeof field === "string");
}
