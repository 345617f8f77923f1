/** Building elements. Text is always set as text, never as HTML. */

import type { Language } from "../events";

export type Attributes = Record<string, string | number | boolean | undefined>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children);
  return element;
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    element.setAttribute(name, `${typeof value === "number" ? +value.toFixed(3) : value}`);
  }
  element.append(...children);
  return element;
}

export function button(
  text: string,
  onClick: () => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, text);
  element.addEventListener("click", () => onClick());
  return element;
}

/** Attributes that name a button whose text is short or missing. */
export function named(name: string): Attributes {
  return { "aria-label": name, title: name };
}

/** Leaves equal text alone, so that a live region does not repeat itself. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

let lastId = 0;

export function uniqueId(): string {
  return `cl-id-${++lastId}`;
}

export function languageOf(element: Element): Language {
  return /^zh\b/i.test(element.closest("[lang]")?.getAttribute("lang") ?? "") ? "zh" : "en";
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
