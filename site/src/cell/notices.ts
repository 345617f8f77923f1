/** The remarks of a cell that stay until they are settled, one for each topic. */

import type { Translate } from "./core/messages";
import { button, h, named } from "./dom";

export type Topic =
  "link" | "update" | "storage" | "undo" | "share" | "files" | "run" | "figure" | "in-app";

export interface Notice {
  text: string;
  tone?: "warning" | "error";
  actions?: HTMLElement[];
  /** The reader cannot close it. */
  lasting?: boolean;
}

export class Notices {
  /** For what the reader should know before reading the code. */
  readonly above = h("div", { "aria-live": "polite" });
  /** For the answers to the toolbar's buttons. */
  readonly below = h("div", { "aria-live": "polite" });
  private readonly shown = new Map<Topic, HTMLElement>();

  /** `rescueFocus` is called when the button that has the focus goes away. */
  constructor(
    private readonly t: Translate,
    private readonly rescueFocus: () => void,
  ) {}

  has(topic: Topic): boolean {
    return this.shown.has(topic);
  }

  show(topic: Topic, { text, tone, actions = [], lasting }: Notice): void {
    this.clear(topic);
    const notice = h(
      "div",
      { class: "cl-notice", "data-topic": topic, "data-tone": tone },
      h("div", {}, h("span", {}, text), ...actions),
    );
    if (!lasting) {
      notice.append(
        button("×", () => this.clear(topic), { class: "cl-quiet", ...named(this.t("close")) }),
      );
    }
    this.shown.set(topic, notice);
    (topic === "link" || topic === "update" ? this.above : this.below).append(notice);
  }

  /** For the answer to a button that may be far from the toolbar. */
  showInSight(topic: Topic, notice: Notice): void {
    this.show(topic, notice);
    this.shown.get(topic)?.scrollIntoView({ block: "nearest" });
  }

  clear(...topics: Topic[]): void {
    for (const topic of topics) {
      const notice = this.shown.get(topic);
      if (notice?.contains(document.activeElement)) this.rescueFocus();
      notice?.remove();
      this.shown.delete(topic);
    }
  }
}
