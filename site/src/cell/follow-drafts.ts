/** Keeps the cells up to date with storage, which other tabs change, and with each other. */

import { SITE_PREFIX, straysBeside } from "./drafts";
import { cells } from "./registry";

let isDue = false;

/** A cell that joins the page may be the one that a draft belongs to. */
export function followDrafts(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const [index, { source, strays, element }] of cells().entries()) {
      source.follow();
      strays.show(index === 0 ? straysBeside(element) : []);
    }
  });
}

export function followOtherTabs(): void {
  window.addEventListener("storage", ({ key }) => {
    if (key?.startsWith(SITE_PREFIX)) followDrafts();
  });
  // A page that comes back through Back or Forward has missed those events.
  window.addEventListener("pageshow", ({ persisted }) => {
    if (persisted) followDrafts();
  });
}
