/** Shows a run's course in its cell: state, status line, output and the marked line. */

import type { DownloadProblem, OutputEvent, RunStatus } from "../events";
import type { Cell } from "./cell";
import { positionOf } from "./core/placement";
import { type Recipe, staleness } from "./core/provenance";
import type { Ending, RunView } from "./core/scheduler";
import { button } from "./dom";
import type { Notice } from "./notices";
import { cells } from "./registry";

export type State = "idle" | "starting" | "running" | "done" | "error" | "stopped";

export class RunDisplay implements RunView<Cell> {
  private code = "";
  private startedAt: number | null = null;
  private error: Extract<OutputEvent, { type: "error" }> | null = null;
  /** What the last run was made from, if that itself failed. */
  private failed: Recipe | null = null;

  constructor(private readonly cell: Cell) {}

  get isBusy(): boolean {
    return /starting|running/.test(this.cell.element.getAttribute("state") ?? "");
  }

  /** Whether the cell has failed as it now is. */
  get hasFailed(): boolean {
    return this.failed !== null && !staleness(this.failed, this.cell.recipe(this.cell.code));
  }

  get failedCode(): string | undefined {
    return this.failed?.code;
  }

  setState(state: State): void {
    const { element, toolbar } = this.cell;
    if (element.getAttribute("state") !== state) element.setAttribute("state", state);
    toolbar.setBusy(this.isBusy);
  }

  waitFor(busy: Cell): void {
    const { t, toolbar } = this.cell;
    this.status({ phase: "queued" });
    const number = cells().indexOf(busy) + 1;
    const isNamed = positionOf(busy.id) === null;
    toolbar.say(t(isNamed ? "queuedBehindNamed" : "queuedBehind", { number, id: busy.id }));
    toolbar.offer(t("showCell"), () => busy.reveal());
  }

  /** The code has been replaced, so how its last run ended no longer matters. */
  forgetEnding(): void {
    if (this.isBusy) return;
    this.cell.toolbar.say("");
    this.setState("idle");
  }

  begin(code: string): void {
    const { cell } = this;
    this.code = code;
    this.startedAt = null;
    this.error = this.failed = null;
    cell.form.begin();
    cell.source.editor.markError(null);
    cell.runningRecipe = cell.recipe(code);
    cell.output.begin();
    this.status({ phase: "queued" });
  }

  status(status: RunStatus): void {
    const { t, toolbar, notices } = this.cell;
    notices.clear("run", "figure");
    if (status.phase === "running") this.startedAt ??= performance.now();
    this.setState(this.startedAt === null ? "starting" : "running");
    if ("loadedBytes" in status) {
      const text = t(status.phase, { name: "name" in status ? status.name : "" });
      toolbar.sayProgress(text, status.loadedBytes, status.totalBytes);
    } else toolbar.say(t(status.phase));
  }

  output(event: OutputEvent): void {
    const { cell } = this;
    if (event.type === "error") this.error = event;
    if (cell.form.take(event)) return;
    cell.output.add(event);
    if (event.type === "error" && cell.code === this.code) cell.source.editor.markError(event.line);
  }

  async input(prompt: string): Promise<string> {
    const { t, toolbar, output } = this.cell;
    toolbar.say(t("awaitingInput"));
    const answer = await output.ask(prompt);
    toolbar.focus();
    toolbar.say(t("running"));
    return answer;
  }

  end(ending: Ending<Cell>): void {
    const { t, toolbar, output, controls, form, runningRecipe } = this.cell;
    const { outcome } = ending;
    if (/^(error|crashed|download-failed)$/.test(outcome)) this.failed = runningRecipe;
    if (outcome === "crashed") {
      const hint = t(`crashed-${ending.cause}`);
      const traceback = ending.cause === "other" ? ending.detail : "";
      this.output({ type: "error", traceback, hint, line: null });
    }
    output.end({ keepPrevious: outcome !== "done" });

    if (outcome === "done") {
      controls.settle();
      const elapsed = this.startedAt === null ? 0 : performance.now() - this.startedAt;
      toolbar.say(t("done", { seconds: Math.max(0.1, elapsed / 1000).toFixed(1) }));
    } else if (outcome === "stopped") toolbar.say(t("stopped"));
    else if (outcome === "error" || outcome === "crashed") this.sayError();
    else if (outcome === "download-failed") this.sayDownloadFailed(ending.file, ending.problem);
    else if (form.inApp) toolbar.say(t("notRun"));
    else {
      const text = t(outcome === "earlier-held" ? "earlierHeld" : "earlierFailed");
      this.refuse({ text, actions: [button(t("showCell"), () => ending.cell.reveal())] });
    }
    this.startedAt = null;
    this.setState(outcome === "done" || outcome === "stopped" ? outcome : "error");
  }

  /** Says why the cell could not run. */
  refuse(notice: Notice): void {
    const { t, toolbar, notices } = this.cell;
    notices.show("run", { tone: "error", ...notice });
    toolbar.say(t("notRun"));
    this.setState("error");
  }

  private sayDownloadFailed(file: string, problem: DownloadProblem): void {
    const { t } = this.cell;
    const actions = [button(t("retry"), () => this.cell.run())];
    // The site may have been updated under this page.
    if (problem === "missing" || problem === "changed") {
      actions.push(button(t("reload"), () => location.reload()));
    }
    this.refuse({ text: t(`download-${problem}`, { file }), actions });
  }

  private sayError(): void {
    const { t, toolbar } = this.cell;
    const { form } = this.cell;
    if (form.isOn && form.isAuthored) {
      toolbar.say(t("error"));
      return;
    }
    const { line, traceback = "", hint } = this.error ?? {};
    const lastLine = traceback.trim().split("\n").at(-1)?.slice(0, 200);
    toolbar.say(line ? t("errorOnLine", { line }) : t("error"), lastLine || hint || "");
  }
}
