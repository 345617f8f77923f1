/** The small pieces that the explorer's panels are made of. */

import { button, h } from "../../dom";
import { counted, type Say } from "./messages";

export function swatch(color: string): HTMLElement {
  const dot = h("span", { class: "cl-swatch" });
  dot.style.backgroundColor = color;
  return dot;
}

export interface Row {
  color: string;
  text: string;
  /** Follows the text, in grey. */
  aside?: string;
  /** Stands at the right. */
  amount: string;
  /** The length of its bar, up to 1. */
  share?: number;
  press(): void;
}

export function row({ color, text, aside = "", amount, share, press }: Row): HTMLElement {
  const element = button("", press, { class: "cl-row", title: aside || text });
  element.append(
    swatch(color),
    h("span", {}, text, " ", h("small", {}, aside)),
    " ",
    h("small", {}, amount),
  );
  element.style.setProperty("--cl-bar", color);
  element.style.setProperty("--cl-share", `${100 * (share ?? 0)}%`);
  return element;
}

/** The first items, and a button for more. Only what is shown is built. */
export function growing<T>(
  items: T[],
  first: number,
  build: (item: T) => HTMLElement,
  t: Say,
  kind: "cl-rows" | "cl-chips" = "cl-rows",
): HTMLElement {
  const list = h("div", { class: kind });
  function extend(from: number, count: number): HTMLElement | undefined {
    const added = items.slice(from, from + count).map(build);
    const left = items.length - from - count;
    list.append(...added);
    if (left <= 0) return added[0];
    const more = button(
      t("more", { count: counted(left) }),
      () => {
        more.remove();
        extend(from + count, Math.max(4 * count, 100))?.focus();
      },
      { class: "cl-quiet cl-more" },
    );
    list.append(more);
    return added[0];
  }
  extend(0, items.length === first + 1 ? first + 1 : first);
  return list;
}

export function section(heading: string, ...content: (Node | string)[]): HTMLElement {
  return h("div", { class: "cl-section" }, h("div", { class: "cl-heading" }, heading), ...content);
}

export function facts(entries: [name: string, value: string][]): HTMLElement {
  return h(
    "dl",
    {},
    ...entries.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]),
  );
}

export function note(text: string): HTMLElement {
  return h("div", { class: "cl-note" }, text);
}
