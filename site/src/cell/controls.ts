/** The controls for a cell's `# @param` lines. They hold no values: the code is the only truth. */

import type { Offers } from "../events";
import { readStrings } from "./core/literals";
import type { Translate } from "./core/messages";
import { findParameters, type Parameter, sameValue } from "./core/parameters";
import { h } from "./dom";
import type { Field, FieldHost } from "./fields";
import { NO_OFFERS, Row } from "./form/row";
import { workspace } from "./workspace";

export interface ControlsHost extends Pick<FieldHost, "commit" | "addFiles" | "language"> {
  original: string;
  code(): string;
  replaceRange(from: number, to: number, source: string): void;
  /** Puts back the author's values: those of these names, or of all controls after `name`. */
  resetAfter(name: string, which: true | string[]): void;
}

export class Controls {
  readonly element: HTMLElement;
  private readonly problem = h("div", { class: "cl-problem", role: "alert" });
  private readonly originals: Parameter[];
  private rows: Row[] = [];
  private layout = "";
  private offers = NO_OFFERS;
  /** The control that set off the latest run, until a run has gone well. */
  private touched: string | null = null;

  constructor(
    private readonly t: Translate,
    private readonly host: ControlsHost,
  ) {
    this.element = h("div", { class: "cl-controls", role: "group", "aria-label": t("parameters") });
    this.originals = findParameters(host.original);
  }

  update(): void {
    const parameters = findParameters(this.host.code());
    // Controls are rebuilt only when they differ in more than value: one may be in the reader's hand.
    const layout = JSON.stringify(parameters.map(({ source, from, to, ...rest }) => rest));
    if (layout !== this.layout) {
      this.layout = layout;
      this.arrange(parameters);
    }
    for (const [index, parameter] of parameters.entries()) {
      const original = this.originals.find(({ name }) => name === parameter.name)?.source ?? "";
      this.rows[index]?.show(parameter, this.offers, sameValue(original, parameter.source));
    }
    this.hideIfEmpty();
  }

  offer(offers: Offers): void {
    this.offers = { ...NO_OFFERS, ...offers };
    this.update();
  }

  /** The file control under `target`, or else the first. */
  fileField(target: Node | null): Field | undefined {
    const rows = this.rows.filter(({ field, element }) => field.setFiles && !element.hidden);
    return (rows.find(({ element }) => element.contains(target)) ?? rows[0])?.field;
  }

  /** The first control that names files which this page has not been given. */
  get missingFiles(): { name: string; files: string[] } | undefined {
    return this.rows
      .filter(({ field }) => field.setFiles)
      .map(({ parameter: { name, source } }) => ({
        name,
        files: readStrings(source).filter((file) => !workspace.has(file)),
      }))
      .find(({ files }) => files.length);
  }

  /** What the first control that has a value says: a file's name, or a choice. */
  get subject(): string {
    return this.rows.map((row) => row.summary).find(Boolean) ?? "";
  }

  /** Beside the control `name`, else the one that was last used, else below them all. */
  sayProblem(text: string | null, name = this.touched): void {
    const row = this.rows.find(({ parameter }) => parameter.name === name);
    this.problem.textContent = text;
    if (text === null) this.problem.remove();
    else if (row) row.element.after(this.problem);
    else this.element.append(this.problem);
    this.problem.closest("details")?.setAttribute("open", "");
    this.hideIfEmpty();
  }

  settle(): void {
    this.touched = null;
  }

  private hideIfEmpty(): void {
    this.element.hidden = !this.problem.parentNode && this.rows.every((row) => row.element.hidden);
  }

  private arrange(parameters: Parameter[]): void {
    this.element.replaceChildren();
    let group = this.element;
    this.rows = parameters.map((parameter, index) => {
      const { title, folded } = parameter;
      if (title && folded) {
        group = h("div", { class: "cl-controls" });
        this.element.append(h("details", { class: "cl-fold" }, h("summary", {}, title), group));
      } else if (title) {
        group = this.element;
        group.append(h("div", { class: "cl-title" }, title));
      }
      const row = this.createRow(parameter, index);
      group.append(row.element);
      return row;
    });
  }

  private createRow(parameter: Parameter, index: number): Row {
    const { host } = this;
    const { name, options } = parameter;
    return new Row(parameter, {
      t: this.t,
      language: host.language,
      addFiles: host.addFiles,
      commit: () => {
        this.touched = name;
        host.commit();
      },
      write(source) {
        const now = findParameters(host.code())[index];
        if (!now || now.source === source) return;
        host.replaceRange(now.from, now.to, source);
        if (options.resets) host.resetAfter(name, options.resets);
      },
    });
  }
}
