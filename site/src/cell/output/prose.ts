/** Sentences, which wrap like the page's own. */

import type { ProseData } from "../../events";
import { h } from "../dom";
import { copyText } from "../transfer";
import { copyButton } from "./copy-button";
import { translator } from "./messages";
import type { Renderer } from "./renderer";

export const prose: Renderer<ProseData> = ({ text, copy }, { language }) => {
  const t = translator(language);
  // The line breaks are for those who read the element's text.
  const paragraphs = text.split("\n").map((line) => h("p", {}, line, "\n"));
  const element = h("div", { class: "cl-prose", "data-copy": copy }, ...paragraphs);
  if (copy) {
    const action = copyButton(t, t("copyText"), () => copyText(text));
    element.append(h("div", { class: "cl-actions" }, action));
  }
  return { element };
};
