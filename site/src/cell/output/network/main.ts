/** The explorer's own script. A site fetches it on first use, and a saved page holds it. */

import { h } from "../../dom";
import { Explorer } from "./explorer";

const saved = document.querySelector("script#cl-saved-network");
if (saved) {
  const { language, ...data } = JSON.parse(saved.textContent);
  const element = h("div", {
    class: "cl-network",
    "data-kind": "network",
    "data-standalone": true,
  });
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  document.querySelector("main")?.append(h("py-cell" as "div", {}, element));
  new Explorer(element, data, { language, name: "saved", template: null });
  document.title = element.getAttribute("aria-label") ?? "";
} else {
  document.currentScript?.dispatchEvent(new CustomEvent("explorer", { detail: Explorer }));
}
