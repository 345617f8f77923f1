/** What an app is doing, and whether its stage shows the current files and settings. */

import { scheduler } from "../cell/cell";
import { button, h, setText } from "../cell/dom";
import type { translator } from "../cell/form/messages";
import type { Part } from "./parts";

export class Status {
  private readonly text = h("span", { role: "status" });
  private readonly share = h("span", { "aria-hidden": "true" });
  private readonly bar = h("progress", { max: 1, "aria-hidden": "true" });
  readonly element = h("div", { class: "app-status" }, this.text, this.share, this.bar);

  private readonly warning = h("span", { role: "status" });
  private readonly remedy = button("", () => this.mend());
  readonly banner = h("div", { class: "app-banner" }, this.warning, this.remedy);
  private mend: () => unknown = () => {};

  constructor(
    private readonly t: ReturnType<typeof translator>,
    private readonly parts: Part[],
    private readonly open: (part: Part) => void,
  ) {
    this.element.append(button(t("stop"), () => this.stop()));
  }

  update(view: Part): void {
    this.sayWork();
    this.warn(view);
  }

  private sayWork(): void {
    const { active } = scheduler;
    this.element.hidden = !active;
    if (!active) return;
    const step = this.parts.find((part) => part.cells.includes(active))?.title ?? "";
    const { text, figures, fraction } = active.toolbar.said;
    setText(this.text, this.t("working", { step, status: text }));
    setText(this.share, figures);
    this.bar.hidden = fraction === null;
    this.bar.value = fraction ?? 0;
  }

  private warn(view: Part): void {
    const { t } = this;
    const isEmpty = view.shownCells.every((cell) => cell.output.isEmpty);
    const isStale = view.shownCells.some((cell) => !cell.output.isEmpty && cell.staleness);
    const isComing = view.cells.some((cell) => cell.view.isBusy);
    const failed = this.parts.find((part) => part.hasFailed && view.continues(part));
    this.banner.hidden = isComing || !(isStale || (isEmpty && !view.hasFailed));
    view.element.toggleAttribute("data-stale", isStale);
    view.element.ariaBusy = String(isComing);
    setText(this.warning, this.banner.hidden ? "" : t(isStale ? "outOfDate" : "nothingYet"));
    setText(this.remedy, failed ? t("seeStep", { step: failed.title }) : t("update"));
    this.mend = failed ? () => this.open(failed) : () => view.cells.at(-1)?.runUnlessHeld();
  }

  /** Stopping work in the background leaves all else as it is. */
  private stop(): void {
    const { active } = scheduler;
    const stopped = active?.background ? [active] : this.parts.flatMap((part) => part.cells);
    for (const cell of stopped) cell.stop();
  }
}
