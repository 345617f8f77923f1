/** A Copy button that says how it went. */

import { button, h, named } from "../dom";
import type { Say } from "./messages";

const ANSWER_MS = 2500;

export function copyButton(t: Say, name: string, copy: () => Promise<boolean> | boolean) {
  const answer = h("span", { "aria-live": "polite" });
  let timer = 0;
  async function press(): Promise<void> {
    answer.textContent = t((await copy()) ? "copied" : "copyFailed");
    clearTimeout(timer);
    timer = window.setTimeout(() => answer.replaceChildren(), ANSWER_MS);
  }
  return h("span", {}, answer, button(t("copy"), press, { class: "cl-quiet", ...named(name) }));
}
