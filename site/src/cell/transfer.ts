/** Moving things between the page and the reader's computer. */

import { h } from "./dom";

/** An address that can only be downloaded: opened in a tab, HTML or SVG would run as this site. */
export function downloadUrl(data: BlobPart): string {
  return URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
}

export function saveFile(name: string, data: BlobPart): void {
  const href = downloadUrl(data);
  h("a", { href, download: name }).click();
  // Some browsers read the address only after asking the reader where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function pickFiles(onPick: (files: File[]) => void, { multiple = false } = {}) {
  const input = h("input", { type: "file", multiple, hidden: true });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // So that the same file, saved again, can be picked again.
    if (files.length) onPick(files);
  });
  return input;
}

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyFormats({ "text/plain": text }); // Plain http has no clipboard API.
  }
}

/** Copies one content in several formats, by MIME type. */
export function copyFormats(formats: Record<string, string>): boolean {
  const focused = document.activeElement;
  const field = h("textarea", { readonly: true }, " ");
  field.addEventListener("copy", (event) => {
    event.preventDefault();
    for (const [type, data] of Object.entries(formats)) event.clipboardData?.setData(type, data);
  });
  Object.assign(field.style, { position: "fixed", top: "0", opacity: "0" });
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
