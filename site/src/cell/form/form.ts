/** A cell as a form: its code one click away, and a mistake as a sentence beside its control. */

import type { OutputEvent } from "../../events";
import type { Cell } from "../cell";
import { findParameters, withoutValues } from "../core/parameters";
import { button, h } from "../dom";
import { cells } from "../registry";
import { translator } from "./messages";

type Failure = Extract<OutputEvent, { type: "error" }>;

/** tqdm's line. */
const PROGRESS = /([^\r\n]*?):? *(\d+)%\|[^\r\n]*$/;

export class Form {
  readonly toggle: HTMLButtonElement;
  /** What went wrong, for those who open the code. */
  readonly cause = h("pre", { class: "cl-cause", hidden: true, tabindex: 0 });
  private readonly t;
  private readonly outline: string;
  private checked = { code: "", isAuthored: false };

  constructor(private readonly cell: Cell) {
    this.t = translator(cell.language);
    this.outline = withoutValues(cell.original);
    this.toggle = button(this.t("code"), () => this.showCode(!this.showsCode), {
      class: "cl-quiet cl-code-toggle",
      "aria-expanded": "false",
    });
  }

  /** Whether the page shows the cell as part of one screen. */
  get inApp(): boolean {
    return this.cell.element.closest('py-app:not([data-view="notebook"])') !== null;
  }

  get isOn(): boolean {
    return this.inApp || this.cell.element.hasAttribute("form");
  }

  /** Whether the code is its author's in all but the values of its controls. */
  get isAuthored(): boolean {
    const { code } = this.cell;
    if (code !== this.checked.code) {
      this.checked = { code, isAuthored: withoutValues(code) === this.outline };
    }
    return this.checked.isAuthored;
  }

  get showsCode(): boolean {
    return this.toggle.ariaExpanded === "true";
  }

  showCode(shown: boolean): void {
    this.toggle.ariaExpanded = String(shown);
    this.update();
    this.cell.announce();
  }

  update(): void {
    const { element, source } = this.cell;
    // Code that is not the author's is never run unseen.
    if (source.isForeign) this.toggle.ariaExpanded = "true";
    this.toggle.hidden = !this.isOn || this.inApp;
    if (this.isOn) element.dataset.form = this.inApp ? "app" : "lesson";
    else delete element.dataset.form;
    element.toggleAttribute("data-folded", this.isOn && !this.showsCode);
  }

  begin(): void {
    this.cell.controls.sayProblem(null);
    this.cause.hidden = true;
    this.cause.replaceChildren();
  }

  /** Shows what a form shows in its own way, and tells whether `event` was such. */
  take(event: OutputEvent): boolean {
    if (!this.isOn) return false;
    if (event.type === "error") return this.explain(event);
    if (event.type !== "text" || event.stream !== "stderr") return false;
    const [, name = "", percent] = PROGRESS.exec(event.text) ?? [];
    if (percent) this.cell.toolbar.sayFraction(name, `${percent}%`, Number(percent) / 100);
    return Boolean(percent) || !event.text.trim();
  }

  /** Settings that were made for other data go back to the author's, here and in later cells. */
  resetAfter(name: string, which: true | string[]): void {
    for (const cell of cells()) {
      if (cell !== this.cell && !cell.ancestors.includes(this.cell)) continue;
      const originals = findParameters(cell.original);
      for (const { name: each, from, to, source, options } of findParameters(cell.code).reverse()) {
        if (cell === this.cell && each === name) break;
        const original = originals.find((parameter) => parameter.name === each)?.source ?? source;
        const goes = which === true ? !options.keep : which.includes(each);
        if (goes && source !== original) cell.source.editor.replaceRange(from, to, original);
      }
    }
  }

  private explain({ sentence, hint, traceback }: Failure): boolean {
    const { controls } = this.cell;
    if (!this.isAuthored) {
      this.showCode(true);
      return false;
    }
    const gone = controls.missingFiles;
    if (gone) controls.sayProblem(this.t("giveAgain", { names: gone.files.join(", ") }), gone.name);
    else controls.sayProblem(sentence ?? hint ?? this.t("failed"));
    this.cause.textContent = traceback;
    this.cause.hidden = Boolean(gone || sentence || !traceback);
    return true;
  }
}
