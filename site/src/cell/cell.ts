/** One cell: joins its code, controls, toolbar and output, and hands its runs to the scheduler. */

import type { FigureFormat, Language } from "../events";
import { python } from "../python/client";
import { Controls } from "./controls";
import { type Translate, translator } from "./core/messages";
import type { Slot } from "./core/placement";
import { type Recipe, staleness } from "./core/provenance";
import { lineage, type Runnable, Scheduler } from "./core/scheduler";
import { download, forDesktop } from "./download";
import { homeOf } from "./drafts";
import type { Field } from "./fields";
import { Form } from "./form/form";
import { NO_OFFERS } from "./form/row";
import { onSavingInApp } from "./in-app";
import { followLink, share } from "./links";
import { slotOf } from "./markup";
import { Notices } from "./notices";
import { Output } from "./output/output";
import { saveFigure } from "./output/save-figure";
import { cells } from "./registry";
import { RunDisplay } from "./run-display";
import { Source } from "./source";
import { StrayDrafts } from "./stray-drafts";
import { Toolbar } from "./toolbar";
import { letSlidersScroll } from "./touch-sliders";
import { copyText } from "./transfer";
import { type CellFiles, workspace } from "./workspace";

export const scheduler = new Scheduler<Cell>(python, workspace);

export class Cell implements Runnable<Cell>, Slot {
  readonly id: string;
  readonly language: Language;
  readonly t: Translate;
  readonly original: string;
  readonly lead: string;
  /** The cells that it continues as the page has it, earliest first, and then itself. */
  readonly chain: Cell[];
  readonly files: CellFiles;

  readonly view = new RunDisplay(this);
  readonly notices: Notices;
  readonly strays: StrayDrafts;
  readonly source: Source;
  readonly form: Form;
  readonly controls: Controls;
  readonly toolbar: Toolbar;
  readonly output: Output;

  /** An app keeps only part of its cells in sight. */
  inSight = true;
  runningRecipe: Recipe;
  private shownRecipe: Recipe;

  constructor(readonly element: HTMLElement) {
    const slot = slotOf(element);
    this.id = slot.id;
    this.language = slot.language;
    this.original = slot.original;
    this.lead = slot.lead;
    const t = translator(this.language);
    this.t = t;
    this.chain = [...(cells().findLast((cell) => cell.id === this.continues)?.chain ?? []), this];
    this.files = workspace.declare(element.getAttribute("files") ?? "");
    const earlier = this.basis.map((cell) => cell.original).join("\n");
    this.shownRecipe = this.runningRecipe = { code: this.original, earlier, files: "" };

    this.notices = new Notices(t, () => this.toolbar.focus());
    this.strays = new StrayDrafts(t, "straysOfPage");
    this.source = new Source({
      home: () => homeOf(element),
      original: this.original,
      language: this.language,
      t,
      notices: this.notices,
      run: () => this.run(),
      changed: () => this.changed(),
    });
    this.form = new Form(this);
    this.controls = new Controls(t, {
      language: this.language,
      original: this.original,
      resetAfter: (name, which) => this.form.resetAfter(name, which),
      code: () => this.code,
      replaceRange: (from, to, source) => this.source.editor.replaceRange(from, to, source),
      commit: () => this.runUnlessHeld(),
      addFiles: (files, field) => this.addFiles(files, field),
    });
    this.toolbar = new Toolbar(
      t,
      {
        run: () => this.run(),
        stop: () => this.stop(),
        reset: () => this.reset(),
        undo: () => this.source.editor.undo(),
        copy: async () =>
          this.toolbar.say(t((await copyText(this.code)) ? "copied" : "copyFailed")),
        share: () => share(this),
        addFiles: (files) => this.addFiles(files),
        download: (format) => download(this.id, lineage<Cell>(this), format, this.language),
        statusChanged: () => this.announce(),
      },
      this.form.toggle,
      element.hasAttribute("check") ? "check" : "run",
    );
    const context = { language: this.language, name: this.id };
    this.output = new Output(element.querySelector("[data-output]"), context, {
      saveFigure: (index, format) => this.saveFigure(index, format),
      offered: (offers) => this.controls.offer(offers),
      replaced: () => {
        this.shownRecipe = this.runningRecipe;
        this.markOutput();
      },
    });
    this.render();
    letSlidersScroll(element);
    onSavingInApp(element, () => this.notices.showInSight("in-app", { text: t("inApp") }));
  }

  get code(): string {
    return this.source.editor.code;
  }

  get held(): boolean {
    return this.source.held;
  }

  /** The author's word for it holds only for the author's code. */
  get readOnly(): boolean {
    return this.element.hasAttribute("read-only") && this.form.isAuthored;
  }

  get background(): boolean {
    return this.element.hasAttribute("background") && this.form.inApp;
  }

  get staleness() {
    return staleness(this.shownRecipe, this.recipe(this.code));
  }

  /** Only its check waits for an exercise that is untouched, or whose answer has failed. */
  get parent(): Cell | null {
    const above = this.chain.slice(0, -1);
    const isCheck = this.element.hasAttribute("check");
    return (isCheck ? above.at(-1) : above.findLast((cell) => !cell.isUnanswered)) ?? null;
  }

  get isUnanswered(): boolean {
    const { code, element } = this;
    return element.hasAttribute("exercise") && [this.original, this.view.failedCode].includes(code);
  }

  get ancestors(): Cell[] {
    return this.parent ? lineage(this.parent) : [];
  }

  /** The reader asks for this very cell, which is their say on code from a link. */
  async run(): Promise<void> {
    const obstacle = this.obstacle();
    if (obstacle) return this.view.refuse({ text: obstacle });
    this.source.held = false;
    const running = scheduler.run(this);
    this.leadOthers();
    await running;
    if (this.background) this.leadOthers();
  }

  /** A cell that follows others runs, if they or its files have changed since it last did. */
  keepUp(): void {
    const follows = this.form.inApp || this.element.hasAttribute("follows");
    if (!follows || !this.inSight || this.held || this.obstacle()) return;
    void scheduler.follow(this)?.then(() => this.background && this.leadOthers());
  }

  script(cells: Cell[]): string {
    return forDesktop(cells, "py", this.language);
  }

  forgetOutput({ keepOffers }: { keepOffers: boolean }): void {
    this.output.begin();
    this.output.end({ keepPrevious: false });
    if (!keepOffers) this.controls.offer(NO_OFFERS);
  }

  /** Tells an app that the cell's code, state or output has changed. */
  announce(): void {
    this.element.dispatchEvent(new Event("cl-change", { bubbles: true }));
  }

  async runUnlessHeld(): Promise<void> {
    if (this.held) this.toolbar.say(this.t("held"));
    else await this.run();
  }

  stop(): void {
    scheduler.stop(this);
  }

  reveal(): void {
    this.element.scrollIntoView();
    this.toolbar.focus();
  }

  recipe(code: string): Recipe {
    const earlier = this.basis.map((cell) => cell.code).join("\n");
    return { code, earlier, files: workspace.stamp(earlier + code) };
  }

  /** Puts files where code can open them, and their names in `field`. */
  async addFiles(files: File[], field?: Field): Promise<void> {
    const wasRead = await Promise.all(files.map((file) => workspace.add(file)));
    const added = files.filter((_, index) => wasRead[index]);
    const failed = files.filter((_, index) => !wasRead[index]);
    const names = (failed.length ? failed : added).map(({ name }) => name).join(", ");
    const text = this.t(failed.length ? "fileUnreadable" : "fileAdded", { names });
    if (field && this.form.isOn && !failed.length) this.notices.clear("files");
    else this.notices.show("files", { text, tone: failed.length ? "error" : undefined });
    for (const cell of cells()) cell.changed();
    if (added.length) field?.setFiles?.(added.map(({ name }) => name));
  }

  /** The cells whose changes date its output. An answer does not date the rest of a lesson. */
  private get basis(): Cell[] {
    const isWork = ({ element }: Cell) => element.matches("[exercise], [check]");
    return this.chain.slice(0, -1).filter((cell) => isWork(this) || !isWork(cell));
  }

  private get continues(): string | null {
    return this.element.getAttribute("continues") || null;
  }

  private leadOthers(): void {
    for (const cell of cells()) if (this.form.inApp || cell.ancestors.includes(this)) cell.keepUp();
  }

  private reset(): void {
    const { code } = this;
    this.source.reset();
    if (this.code === code) return;
    this.view.forgetEnding();
    if (this.form.inApp) this.leadOthers();
  }

  private obstacle(): string | null {
    if (python.unavailable) return this.t(`unavailable-${python.unavailable}`);
    const id = this.chain[0]?.continues;
    return id ? this.t("noSuchParent", { id }) : null;
  }

  private render(): void {
    const { element, notices, source, controls, toolbar, output } = this;
    element.role = "group";
    element.ariaLabel ??= this.t("cell", { id: this.id });
    element.replaceChildren(
      this.strays.element,
      notices.above,
      source.editor.element,
      controls.element,
      this.form.cause,
      toolbar.element,
      notices.below,
      output.element,
    );
    this.view.setState("idle");
    this.form.update();
    controls.update();
    this.markOutput();
    const obstacle = this.obstacle();
    if (obstacle) notices.show("run", { text: obstacle, tone: "warning" });
  }

  private changed(): void {
    followLink();
    this.form.update();
    this.controls.update();
    for (const cell of cells()) if (cell.chain.includes(this)) cell.markOutput();
  }

  private markOutput(): void {
    this.output.mark(this.staleness);
    this.announce();
  }

  private async saveFigure(index: number, format: FigureFormat): Promise<void> {
    const source = {
      name: `${this.id}-${index + 1}`,
      figure: () => this.output.figures[index],
      redraw: this.staleness || this.held ? null : () => this.run(),
    };
    const problem = await saveFigure(source, format);
    if (!problem) return;
    const text = this.t(problem, { format: format.toUpperCase() });
    this.notices.show("figure", { text, tone: "warning" });
  }
}
