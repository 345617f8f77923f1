/** One cell: joins its code, controls, toolbar and output, and hands its runs to the scheduler. */

import { siteUrl } from "../build-info";
import type { FigureFormat, Language } from "../events";
import { python } from "../python/client";
import { Controls } from "./controls";
import { type Translate, translator } from "./core/messages";
import { type Recipe, staleness } from "./core/provenance";
import { lineage, type Runnable, Scheduler } from "./core/scheduler";
import { languageOf } from "./dom";
import { download } from "./download";
import type { Field } from "./fields";
import { forgetLinkIfUnused, share } from "./links";
import { readCode } from "./markup";
import { Notices } from "./notices";
import { Output } from "./output/output";
import { saveFigure } from "./output/save-figure";
import { cells } from "./registry";
import { RunDisplay } from "./run-display";
import { Source } from "./source";
import { Toolbar } from "./toolbar";
import { copyText } from "./transfer";
import { type CellFiles, workspace } from "./workspace";

const scheduler = new Scheduler<Cell>(python, workspace);
let unnamedCells = 0;

export class Cell implements Runnable<Cell> {
  readonly cellId: string;
  readonly language: Language;
  readonly t: Translate;
  readonly original: string;
  readonly parent: Cell | null;
  readonly files: CellFiles;

  readonly view = new RunDisplay(this);
  readonly notices: Notices;
  readonly source: Source;
  readonly controls: Controls;
  readonly toolbar: Toolbar;
  readonly output: Output;

  runningRecipe: Recipe;
  private shownRecipe: Recipe;

  constructor(readonly element: HTMLElement) {
    this.cellId = element.id || `cell-${++unnamedCells}`;
    this.language = languageOf(element);
    const t = translator(this.language);
    this.t = t;
    this.original = readCode(element);
    this.parent = cells().findLast((cell) => cell.cellId === this.continues) ?? null;
    this.files = workspace.declare(element.getAttribute("files") ?? "");
    const earlier = this.ancestors.map((cell) => cell.original).join("\n");
    this.shownRecipe = this.runningRecipe = { code: this.original, earlier, files: "" };

    this.notices = new Notices(t, () => this.toolbar.focus());
    const draftKey = element.dataset.draftKey ?? `${pagePath()}#${this.cellId}`;
    this.source = new Source({
      storageKey: `communitylab:draft:${new URL(siteUrl("")).pathname}:${draftKey}`,
      original: this.original,
      language: this.language,
      t,
      notices: this.notices,
      run: () => this.run(),
      changed: () => this.changed(),
      linkClosed: forgetLinkIfUnused,
    });
    this.controls = new Controls(t, {
      code: () => this.code,
      replaceRange: (from, to, source) => this.source.editor.replaceRange(from, to, source),
      commit: () => this.runUnlessHeld(),
      addFiles: (files, field) => this.addFiles(files, field),
    });
    this.toolbar = new Toolbar(t, {
      run: () => this.run(),
      stop: () => this.stop(),
      reset: () => this.source.reset(),
      copy: async () => this.toolbar.say(t((await copyText(this.code)) ? "copied" : "copyFailed")),
      share: () => share(this),
      addFiles: (files) => this.addFiles(files),
      download: (format) => download(this.cellId, lineage<Cell>(this), format, this.language),
    });
    const context = { language: this.language, name: this.cellId };
    this.output = new Output(element.querySelector("[data-output]"), context, {
      saveFigure: (index, format) => this.saveFigure(index, format),
      replaced: () => {
        this.shownRecipe = this.runningRecipe;
        this.markOutput();
      },
    });
    this.render();
  }

  get code(): string {
    return this.source.editor.code;
  }

  get held(): boolean {
    return this.source.held;
  }

  get ancestors(): Cell[] {
    return this.parent ? lineage(this.parent) : [];
  }

  /** The reader asks for this very cell, which is their say on code from a link. */
  async run(): Promise<void> {
    const obstacle = this.obstacle();
    if (obstacle) return this.view.refuse({ text: obstacle });
    this.source.held = false;
    await scheduler.run(this);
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
    const earlier = this.ancestors.map((cell) => cell.code).join("\n");
    return { code, earlier, files: workspace.stamp(earlier + code) };
  }

  /** Puts files where code can open them, and the first one's name in `field`. */
  async addFiles(files: File[], field?: Field): Promise<void> {
    const wasRead = await Promise.all(files.map((file) => workspace.add(file)));
    const added = files.filter((_, index) => wasRead[index]);
    const failed = files.filter((_, index) => !wasRead[index]);
    const names = (failed.length ? failed : added).map(({ name }) => name).join(", ");
    const text = this.t(failed.length ? "fileUnreadable" : "fileAdded", { names });
    this.notices.show("files", { text, tone: failed.length ? "error" : undefined });
    for (const cell of cells()) cell.changed();
    if (added[0]) field?.setFile?.(added[0].name);
  }

  private get continues(): string | null {
    return this.element.getAttribute("continues") || null;
  }

  private obstacle(): string | null {
    if (python.unavailable) return this.t(`unavailable-${python.unavailable}`);
    const id = (this.ancestors[0] ?? this).continues;
    return id ? this.t("noSuchParent", { id }) : null;
  }

  private render(): void {
    const { element, notices, source, controls, toolbar, output } = this;
    element.role = "group";
    element.ariaLabel ??= this.t("cell", { id: this.cellId });
    element.replaceChildren(
      notices.above,
      source.editor.element,
      controls.element,
      toolbar.element,
      notices.below,
      output.element,
    );
    this.view.setState("idle");
    controls.update();
    this.markOutput();
    const obstacle = this.obstacle();
    if (obstacle) notices.show("run", { text: obstacle, tone: "warning" });
  }

  private changed(): void {
    this.controls.update();
    for (const cell of cells()) if (lineage(cell).includes(this)) cell.markOutput();
  }

  private get staleness() {
    return staleness(this.shownRecipe, this.recipe(this.code));
  }

  private markOutput(): void {
    this.output.mark(this.staleness);
  }

  private async saveFigure(index: number, format: FigureFormat): Promise<void> {
    const source = {
      name: `${this.cellId}-${index + 1}`,
      figure: () => this.output.figures[index],
      redraw: this.staleness || this.held ? null : () => this.run(),
    };
    const problem = await saveFigure(source, format);
    if (!problem) return;
    const text = this.t(problem, { format: format.toUpperCase() });
    this.notices.show("figure", { text, tone: "warning" });
  }
}

/** The same for both addresses of a folder's page. */
function pagePath(): string {
  return location.pathname.replace(/\/index\.html$/, "/");
}
