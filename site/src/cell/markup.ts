/** Reads what a page's author wrote in a `<py-cell>`. */

import type { Slot } from "./core/placement";
import { dedent } from "./core/syntax";
import { languageOf } from "./dom";

const slots = new WeakMap<Element, Slot>();
let unnamedCells = 0;

/** The first answer stands, since a cell replaces its markup. */
export function slotOf(element: Element): Slot {
  const slot = slots.get(element) ?? {
    id: element.id || `cell-${++unnamedCells}`,
    original: readCode(element),
    language: languageOf(element),
    lead: readLead(element),
  };
  slots.set(element, slot);
  return slot;
}

function readLead({ previousElementSibling: lead }: Element): string {
  return !lead || lead.matches("py-cell") ? "" : lead.textContent.trim();
}

function readCode(element: Element): string {
  const built = element.querySelector("pre[data-code]");
  if (built) return built.textContent.replace(/\n$/, "");
  const holder = element.querySelector('script[type="text/python"], :scope > pre');
  if (holder) return dedent(holder.textContent);
  const parts = [...element.childNodes].filter(
    (node) => node instanceof Text || (node instanceof Element && !node.matches("[data-output]")),
  );
  return dedent(parts.map((node) => node.textContent).join(""));
}
