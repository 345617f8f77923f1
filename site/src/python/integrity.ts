/** Checking bytes against the hashes that the builder gives. */

import { sha256 } from "@noble/hashes/sha2.js";

const PREFIX = "sha256-";
const CR = 13;
const LF = 10;

function toIntegrity(digest: Uint8Array): string {
  return PREFIX + btoa(String.fromCharCode(...digest));
}

/** The short hash that stands in the address of the file with this `sha256-<base64>`. */
export function versionFrom(integrity: string): string {
  const bytes = [...atob(integrity.slice(PREFIX.length)).slice(0, 6)];
  return bytes.map((byte) => byte.charCodeAt(0).toString(16).padStart(2, "0")).join("");
}

export function integrityNow(data: ArrayBuffer): string {
  return toIntegrity(sha256(new Uint8Array(data)));
}

export async function integrityOf(data: ArrayBuffer): Promise<string> {
  // The browser's own is quicker, but plain http has none.
  if (!crypto.subtle) return integrityNow(data);
  return toIntegrity(new Uint8Array(await crypto.subtle.digest("SHA-256", data)));
}

/**
 * The bytes that have this integrity or version: `data`, or what it was before git changed its
 * line ends on the way to the host.
 */
export async function asBuilt(data: ArrayBuffer, hash: string): Promise<ArrayBuffer | null> {
  const matches = async (bytes: ArrayBuffer) => {
    const integrity = await integrityOf(bytes);
    return hash === integrity || hash === versionFrom(integrity);
  };
  if (await matches(data)) return data;
  const unix = new Uint8Array(data).filter((byte, i, all) => byte !== CR || all[i + 1] !== LF);
  if (await matches(unix.buffer)) return unix.buffer;
  const windows = new Uint8Array(2 * unix.length);
  let length = 0;
  for (const byte of unix) {
    if (byte === LF) windows[length++] = CR;
    windows[length++] = byte;
  }
  const restored = windows.buffer.slice(0, length);
  return (await matches(restored)) ? restored : null;
}
