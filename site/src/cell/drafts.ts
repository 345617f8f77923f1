/** Hands the stored drafts out among the page's cells. It writes nothing, so it can lose none. */

import { siteUrl } from "../build-info";
import { type Home, parseDraft, type StoredDraft } from "./core/draft";
import { findCells, outlineOf } from "./core/placement";
import { slotOf } from "./markup";

export const SITE_PREFIX = `communitylab:draft:${new URL(siteUrl("")).pathname}:`;
const LINK = ":link:";

export interface KeptDraft extends StoredDraft {
  key: string;
}

interface Arrangement {
  homes: Map<Element, Home>;
  strays: KeptDraft[];
}

/** Good until the current task's work is done. */
const arrangements = new Map<string, Arrangement>();

export function homeOf(element: HTMLElement): Home {
  return arrangementOf(element)?.homes.get(element) ?? { key: usualKey(element) };
}

/** The drafts of this cell's page that have no cell now. */
export function straysBeside(element: HTMLElement): KeptDraft[] {
  return arrangementOf(element)?.strays ?? [];
}

/** For edits to the code that a link has for the cell `id`. */
export function linkHome(element: HTMLElement, id: string, checksum: string): Home {
  return { key: usualKey(element, id) + LINK + checksum };
}

export function draftsUnder(prefix: string): KeptDraft[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix) && !key.includes(LINK))
      .sort()
      .flatMap((key) => {
        const stored = parseDraft(localStorage.getItem(key));
        return stored ? [{ ...stored, key }] : [];
      });
  } catch {
    return []; // Storage is forbidden.
  }
}

/** What the keys of a page's cells begin with. A cell with a key of its own belongs to no page. */
function prefixOf({ dataset }: HTMLElement): string | null {
  if (dataset.draftKey !== undefined) return null;
  const page = location.pathname.replace(/\/index\.html$/, "/");
  return SITE_PREFIX + (dataset.lesson ? `${dataset.lesson}/` : `${page}#`);
}

function usualKey(element: HTMLElement, id = slotOf(element).id): string {
  const prefix = prefixOf(element);
  return prefix ? prefix + id : SITE_PREFIX + element.dataset.draftKey;
}

function arrangementOf(element: HTMLElement): Arrangement | undefined {
  const prefix = prefixOf(element);
  if (!prefix) return undefined;
  if (!arrangements.get(prefix)?.homes.has(element)) {
    arrangements.set(prefix, arrange(prefix));
    queueMicrotask(() => arrangements.delete(prefix));
  }
  return arrangements.get(prefix);
}

function arrange(prefix: string): Arrangement {
  const all = [...document.querySelectorAll<HTMLElement>("py-cell")];
  for (const element of all) slotOf(element); // Cells with no id are numbered in this order.
  const elements = all.filter((element) => prefixOf(element) === prefix);
  const slots = elements.map(slotOf);
  const outline = outlineOf(slots);
  const drafts = draftsUnder(prefix);
  const found = findCells(
    drafts.map((draft) => ({ ...draft, id: draft.key.slice(prefix.length) })),
    slots,
  );
  const homes = elements.map((element, index): [Element, Home] => {
    let freeKey = usualKey(element);
    // Another cell's draft may have been made under this cell's number.
    while (drafts.some(({ key }) => key === freeKey)) freeKey += "~";
    const key = drafts[found.indexOf(index)]?.key ?? freeKey;
    return [element, { key, place: { id: slotOf(element).id, index, outline } }];
  });
  return { homes: new Map(homes), strays: drafts.filter((_, at) => found[at] === undefined) };
}
