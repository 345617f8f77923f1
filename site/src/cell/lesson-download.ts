/** `<py-lesson-download>`: the whole lesson, with the reader's edits, as a script or a notebook. */

import type { Cell } from "./cell";
import { translator } from "./core/messages";
import { h, languageOf } from "./dom";
import { download } from "./download";
import { onSavingInApp } from "./in-app";
import { cells } from "./registry";
import { downloadButtons, type Format } from "./toolbar";

type Outline = ({ markdown: string } | { cell: string })[];

export class LessonDownload extends HTMLElement {
  connectedCallback(): void {
    if (this.querySelector("button")) return;
    const t = translator(languageOf(this));
    this.append(
      h("span", {}, t("downloadLesson")),
      ...downloadButtons(t, (format) => this.save(format)),
    );
    const advice = h("div", { class: "cl-notice", role: "status" }, t("inApp"));
    onSavingInApp(this, () => this.append(advice));
  }

  private save(format: Format): void {
    const outline: Outline = JSON.parse(this.querySelector("script")?.textContent ?? "[]");
    const items = outline
      .map((part) =>
        "markdown" in part
          ? { markdown: withAbsoluteLinks(part.markdown) }
          : cells().find(({ id }) => id === part.cell),
      )
      .filter((item) => item !== undefined)
      .map((item) => (format === "py" && "chain" in item ? inScript(item) : item));
    download(this.getAttribute("name") ?? "lesson", items, format, languageOf(this));
  }
}

/** A script ends at its first error, so an open exercise and its check become comments. */
function inScript(cell: Cell): Cell | { markdown: string } {
  const exercise = cell.element.hasAttribute("check")
    ? cell.chain.findLast(({ element }) => element.hasAttribute("exercise"))
    : cell;
  return exercise?.isUnanswered ? { markdown: cell.code } : cell;
}

function withAbsoluteLinks(markdown: string): string {
  return markdown.replace(
    /\]\((\.\.?\/[^)\s]*)/g,
    (_, path) => `](${new URL(path, document.baseURI)}`,
  );
}
