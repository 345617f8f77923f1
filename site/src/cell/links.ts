/** Makes share links, opens the one in the page's address, and keeps it there while it is shown. */

import { python } from "../python/client";
import type { Cell } from "./cell";
import { isLink, joinFragment, readLink, splitFragment, writeLink } from "./core/link";
import { type Part, planLink } from "./core/link-plan";
import { h } from "./dom";
import { linkHome } from "./drafts";
import { followMovedLink } from "./moved";
import { cells } from "./registry";
import { copyText } from "./transfer";

/** Holds the link in `history.state` while the address names a heading instead. */
const STATE_KEY = "communitylabLink";

let open: { link: string; parts: Part<Cell>[] } | null = null;
let lastKept = "";

export async function share(cell: Cell): Promise<void> {
  const { t, notices, language } = cell;
  const shared = cell.chain.map(({ id, code, original }) => ({
    id,
    code,
    base: code === original ? undefined : original,
  }));
  const fragment = await writeLink({ language, cells: shared });
  if (!fragment) return notices.show("share", { text: t("tooLongToShare"), tone: "warning" });

  const { href } = new URL(fragment, location.href);
  const field = h("input", { type: "text", readonly: true, value: href, "aria-label": t("link") });
  field.addEventListener("focus", () => field.select());
  const text = t((await copyText(href)) ? "linkCopied" : "linkNotCopied");
  notices.show("share", { text, actions: [field] });
}

function wantedFragment(): string {
  return isLink(location.hash) ? location.hash : (history.state?.[STATE_KEY] ?? "");
}

export async function openLink(): Promise<void> {
  const fragment = wantedFragment();
  const [first] = cells();
  if (!first || fragment === lastKept) return;
  if (!fragment) return keepInAddress(lastKept);
  const link = await readLink(fragment);
  if (fragment !== wantedFragment()) return;
  if (typeof link !== "string" && followMovedLink(link, fragment)) return;

  open = null;
  lastKept = "";
  for (const cell of cells()) {
    cell.source.dropLink();
    cell.notices.clear("link");
  }
  let shown: Cell | undefined = first;
  if (typeof link === "string") {
    first.notices.show("link", { text: first.t(`link-${link}`), tone: "error" });
  } else {
    const { body, checksum, left } = splitFragment(fragment);
    const parts = planLink(link, cells());
    for (const [index, { cell, id, code, foreign }] of parts.entries()) {
      if (left.includes(index) || (!foreign && cell.code === code)) continue;
      cell.source.openLink(code, linkHome(cell.element, id, checksum), foreign);
    }
    open = { link: body, parts };
    lastKept = fragment;
    shown = cells().find(({ source }) => source.isForeign);
  }
  followLink();
  if (isLink(location.hash)) shown?.element.scrollIntoView();
}

/** Call it when a cell has changed: the address and Python's confinement follow what is shown. */
export function followLink(): void {
  const isForeign = cells().some(({ source }) => source.isForeign);
  if (isForeign !== python.confined) {
    // A run that waits its turn may hold a link's code.
    for (const cell of cells()) cell.stop();
    python.confine(isForeign);
  }
  if (!open) return;
  const { link, parts } = open;
  if (!isForeign) {
    open = null;
    for (const cell of cells()) cell.source.dropLink();
  }
  const left = parts.flatMap(({ cell, code, foreign }, index) =>
    !cell.source.showsLink && (foreign || cell.code !== code) ? index : [],
  );
  const fragment = isForeign ? joinFragment(link, left) : "";
  if (fragment !== lastKept || !isForeign) keepInAddress(fragment);
  offerInOtherLanguages(fragment);
}

/** So that a reload shows what is shown now. */
function keepInAddress(fragment: string): void {
  lastKept = fragment;
  if (isLink(location.hash)) {
    history.replaceState(history.state, "", location.pathname + location.search + fragment);
  } else history.replaceState({ ...history.state, [STATE_KEY]: fragment }, "");
}

function offerInOtherLanguages(fragment: string): void {
  for (const anchor of document.querySelectorAll<HTMLAnchorElement>("a[hreflang]")) {
    const isFree = !anchor.hash || isLink(anchor.hash);
    if (isFree && anchor.origin === location.origin) anchor.hash = fragment;
  }
}
