/** Sends a link, or a reader with drafts, on to the lesson that used to have this page's address. */

import type { Link } from "./core/link";
import { draftsUnder, SITE_PREFIX } from "./drafts";

function signpost(): HTMLElement | null {
  return document.querySelector("[data-moved]");
}

export function offerMovedDrafts(): void {
  const post = signpost();
  if (post) post.hidden = !draftsUnder(`${SITE_PREFIX}${post.dataset.moved}/`).length;
}

/** Tells whether the link is one of that lesson's. */
export function followMovedLink(link: Link, fragment: string): boolean {
  const post = signpost();
  const ids = post?.dataset.cells?.split(" ") ?? [];
  const target = post?.querySelector("a")?.href;
  if (!target || !link.cells.every(({ id }) => ids.includes(id))) return false;
  location.replace(target + fragment);
  return true;
}
