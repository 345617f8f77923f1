/** `<py-app>`: a lesson's cells as one screen, with steps in a panel beside a stage. */

import type { Cell } from "../cell/cell";
import { button, h, languageOf, named, setText } from "../cell/dom";
import { translator } from "../cell/form/messages";
import { type Part, readParts } from "./parts";
import { Status } from "./status";

/** Where the panel lies over the stage. app.css has the same width. */
const NARROW = "(max-width: 800px)";

type View = "welcome" | "app" | "notebook";

class App {
  private readonly t;
  private readonly steps: Part[];
  private readonly views: Part[];
  private readonly cells: Cell[];
  /** Its form is the welcome screen. */
  private readonly first: Cell;
  private readonly status: Status;
  private readonly subject = h("strong");
  private readonly codeButtons = new Map<Part, HTMLButtonElement>();
  private readonly main: Part;
  private step: Part;
  private shown: Part;
  private hasStarted = false;
  private failed: Part[] = [];
  private isUpdateDue = false;

  constructor(private readonly element: HTMLElement) {
    this.t = translator(languageOf(element));
    const { steps, views } = readParts(element, (part) => this.press(part));
    this.steps = steps;
    this.views = views;
    this.cells = [...steps, ...views].flatMap((part) => part.cells);
    const main = views.find(({ cells }) => cells.some(({ id }) => id === element.dataset.main));
    const [step] = steps;
    if (!main || !step?.cells[0]) throw new Error("An app needs a step with a cell, and a view.");
    this.first = step.cells[0];
    this.main = main;
    this.step = step;
    this.shown = this.main;
    this.status = new Status(this.t, [...steps, ...views], (part) => this.open(part));
    this.render();
    element.addEventListener("cl-change", () => this.updateSoon());
    // Recorded output is of the author's sample, and must never stand under the reader's file.
    for (const cell of this.cells) cell.forgetOutput({ keepOffers: cell === this.first });
    this.hasStarted = this.first.code !== this.first.original;
    this.setView("app");
  }

  private get view(): View {
    return this.element.dataset.view as View;
  }

  private render(): void {
    const { t, steps, views, main, status } = this;
    for (const part of [...steps, ...views]) {
      if (part.cells.length) this.codeButtons.set(part, part.codeButton(t("code")));
    }
    const close = () => button("", () => this.showPanel(false), named(t("hidePanel")));
    for (const step of steps) {
      const tools = h("div", { class: "app-tools" }, this.codeButtons.get(step) ?? "", close());
      step.element.prepend(tools);
    }
    const notebook = button(t("asNotebook"), () => this.setView("notebook"), { class: "app-mode" });
    const tabs = [main, ...views.filter((view) => view !== main)].map(({ tab }) => tab);
    const rail = { class: "app-rail", "aria-label": t("steps") };
    this.element.querySelector("header")?.after(
      button(t("asApp"), () => this.setView("app"), { class: "app-return" }),
      h("nav", rail, ...steps.map(({ tab }) => tab), notebook),
      h(
        "div",
        { class: "app-bar" },
        h("nav", { "aria-label": t("views") }, ...tabs),
        this.subject,
        ...views.flatMap((view) => this.codeButtons.get(view) ?? []),
      ),
      status.banner,
      status.element,
    );
  }

  private setView(wanted: "app" | "notebook"): void {
    this.element.dataset.view = wanted === "app" && !this.hasStarted ? "welcome" : wanted;
    for (const { form } of this.cells) form.showCode(!form.isAuthored);
    this.attend();
  }

  private press(part: Part): void {
    if (part === this.step && !this.element.hasAttribute("data-closed")) this.showPanel(false);
    else this.open(part);
  }

  private open(part: Part): void {
    if (this.views.includes(part)) this.shown = part;
    else {
      // A step that has no bearing on the main view opens on one of its own.
      const own = this.views.find((view) => view.step === part && view.continues(part));
      const isAside = own && !this.main.continues(part);
      if (part !== this.step) this.shown = isAside ? own : this.main;
      this.step = part;
      this.showPanel(true);
    }
    this.attend();
  }

  private showPanel(shown: boolean): void {
    if (!shown && this.step.element.contains(document.activeElement)) this.step.tab.focus();
    this.element.toggleAttribute("data-closed", !shown);
    this.updateSoon();
  }

  /** Only what is in sight keeps up with changes, and what works in the background. */
  private attend(): void {
    const inSight = [...this.shown.cells, ...this.step.cells];
    for (const cell of this.cells) {
      cell.inSight = this.view !== "notebook" && (inSight.includes(cell) || cell.background);
    }
    if (this.view === "app") for (const cell of this.cells) cell.keepUp();
    this.update();
  }

  private updateSoon(): void {
    if (this.isUpdateDue) return;
    this.isUpdateDue = true;
    queueMicrotask(() => {
      this.isUpdateDue = false;
      this.respond();
      this.update();
    });
  }

  private respond(): void {
    if (this.view === "notebook") return;
    // A link's code has to be read, and run cell by cell.
    if (this.cells.some(({ source }) => source.isForeign)) {
      this.hasStarted = true;
      this.setView("notebook");
    } else if (this.view === "welcome" && this.first.view.isBusy) {
      this.hasStarted = true;
      this.showPanel(!matchMedia(NARROW).matches);
      this.setView("app");
    }
    const failed = this.steps.filter((step) => step.hasFailed);
    const news = failed.find((step) => !this.failed.includes(step));
    this.failed = failed;
    if (news && (news === this.step || this.shown.continues(news))) this.open(news);
  }

  private update(): void {
    const { step, shown, main } = this;
    const isOpen = !this.element.hasAttribute("data-closed");
    for (const part of [...this.steps, ...this.views]) {
      part.update();
      const isCurrent = part === step || part === shown;
      part.element.toggleAttribute("data-current", isCurrent);
      part.tab.ariaCurrent = part === shown || (part === step && isOpen) ? "true" : null;
      part.tab.toggleAttribute("data-failed", part.hasFailed);
      if (this.views.includes(part)) part.tab.hidden = part !== main && part.step !== step;
      const code = this.codeButtons.get(part);
      if (code) Object.assign(code, { hidden: !isCurrent, ariaExpanded: String(part.showsCode) });
    }
    this.element.toggleAttribute("data-code", step.showsCode);
    setText(this.subject, this.first.controls.subject);
    this.status.update(shown);
  }
}

export class PyApp extends HTMLElement {
  #app: App | undefined;

  connectedCallback(): void {
    this.#app ??= new App(this);
  }
}
