/** Decides which cell of a page runs next, and what becomes of a run that is no longer wanted. */

import type { Language, RunEnd, RunRequest } from "../../events";
import type { RunListener } from "../../python/client";

export interface Interpreter {
  readonly generation: number;
  run(request: RunRequest, listener: RunListener, signal: AbortSignal): Promise<RunEnd>;
  /** Asks a read-only run to end, which unlike aborting it keeps all variables. */
  interrupt(): void;
}

/** A cell also ends without running when an earlier one fails, or holds a link's unread code. */
export type Ending<Cell> = RunEnd | { outcome: "earlier-failed" | "earlier-held"; cell: Cell };

export interface RunView<Cell> extends RunListener {
  /** Another cell has to finish first. */
  waitFor(busy: Cell): void;
  begin(code: string): void;
  end(ending: Ending<Cell>): void;
}

export interface Runnable<Cell> {
  readonly id: string;
  readonly code: string;
  readonly language: Language;
  readonly parent: Cell | null;
  /** The code may not run on another cell's behalf. */
  readonly held: boolean;
  readonly view: RunView<Cell>;
  /** The code changes none of the variables that it starts from, and reads only files it names. */
  readonly readOnly: boolean;
  /** It runs last and gives way. Until it has ended, later cells continue the one before it. */
  readonly background: boolean;
  script(cells: Cell[]): string;
}

export interface Workspace<Cell> {
  /** Changes whenever the reader adds a file that the cell may read. */
  versionFor(cell: Cell): string;
  /** Puts a cell's files in place. Resolves with the run's end if that fails. */
  prepare(cell: Cell): Promise<RunEnd | null>;
}

/** Ending a run means restarting Python, so a superseded run gets this long to end by itself. */
export const GRACE_MS = 1000;
/** A read-only run has been asked to end, and is sure to. */
export const LONG_GRACE_MS = 8000;

/** What a run started from. Its variables are good while all of this still holds. */
interface Inputs {
  code: string;
  files: string;
  parent: Kept | undefined;
}

interface Kept extends Inputs {
  generation: number;
}

interface Step<Cell> extends Inputs {
  cell: Cell;
  controller: AbortController;
  executing: boolean;
  /** Its output and its end no longer count. */
  abandoned: boolean;
}

interface Wish {
  code: string;
  waiters: (() => void)[];
}

/** A cell and those it continues, earliest first. */
export function lineage<Cell extends { parent: Cell | null }>(cell: Cell): Cell[] {
  return cell.parent ? [...lineage(cell.parent), cell] : [cell];
}

/** A cell and those that it cannot run without. */
function needs<Cell extends Runnable<Cell>>(cell: Cell): Cell[] {
  return lineage(cell).filter((each) => each === cell || !each.background);
}

export class Scheduler<Cell extends Runnable<Cell>> {
  /** The cells that were asked to run, in order. */
  private readonly wishes = new Map<Cell, Wish>();
  private readonly kept = new WeakMap<Cell, Kept>();
  /** What a cell failed on, or was stopped on in the background. It does not follow into that again. */
  private readonly halted = new WeakMap<Cell, string>();
  private step: Step<Cell> | null = null;

  constructor(
    private readonly python: Interpreter,
    private readonly workspace: Workspace<Cell>,
  ) {}

  /** The cell that runs, or is about to. */
  get active(): Cell | undefined {
    return this.liveStep?.cell ?? this.nextWish?.[0];
  }

  /** Resolves when the cell's latest run has ended. */
  run(cell: Cell): Promise<void> {
    return new Promise((resolve) => {
      const waiters = [...(this.wishes.get(cell)?.waiters ?? []), resolve];
      this.wishes.set(cell, { code: cell.code, waiters });
      const step = this.liveStep;
      if (step?.cell !== cell) this.tellWaiting(cell);
      if (step && this.givesWay(step, cell)) this.abandon(step);
      void this.work();
    });
  }

  /** Runs the cell, unless it is up to date, on its way, or bound to end as it did before. */
  follow(cell: Cell): Promise<void> | null {
    const isHalted = needs(cell).some(
      (each) => !this.wishes.has(each) && this.halted.get(each) === this.situation(each),
    );
    const step = this.liveStep;
    const isOvertaken = step?.cell === cell && !this.stillHolds(step, cell);
    const isOnItsWay = this.wishes.get(cell)?.code === cell.code && !isOvertaken;
    return isHalted || isOnItsWay || this.isUpToDate(cell) ? null : this.run(cell);
  }

  /** Also stops the cells that wait for this one, and an earlier one that runs only for it. */
  stop(cell: Cell): void {
    const live = this.liveStep;
    if (!this.wishes.has(cell) && live?.cell !== cell) return;
    if (cell.background) this.halted.set(cell, this.situation(cell));
    const stopped = new Set([cell, ...this.wishesThrough(cell)]);
    const step = this.step;
    if (step && this.wishesThrough(step.cell).every((wished) => stopped.has(wished))) {
      if (live) stopped.add(live.cell);
      this.abandon(step);
      if (!step.cell.readOnly) step.controller.abort();
    }
    for (const each of stopped) this.finish(each, { outcome: "stopped" });
  }

  private get nextWish(): [Cell, Wish] | undefined {
    const wishes = [...this.wishes];
    return wishes.find(([cell]) => !cell.background) ?? wishes[0];
  }

  private get liveStep(): Step<Cell> | null {
    return this.step?.abandoned ? null : this.step;
  }

  private tellWaiting(cell: Cell): void {
    const busy = this.step?.cell;
    if (busy && busy !== cell) cell.view.waitFor(busy);
    else cell.view.status({ phase: "queued" });
  }

  private wishesThrough(cell: Cell): Cell[] {
    return [...this.wishes.keys()].filter((wished) => needs(wished).includes(cell));
  }

  /** The cells whose variables `cell` would start from now, earliest first. */
  private sources(cell: Cell): Cell[] {
    const earlier = lineage(cell).slice(0, -1);
    return earlier.filter((each) => !each.background || this.hasVariables(each));
  }

  private situation(cell: Cell): string {
    return JSON.stringify(needs(cell).map((each) => [each.code, this.workspace.versionFor(each)]));
  }

  private givesWay(step: Step<Cell>, wished: Cell): boolean {
    if (step.cell.background && !wished.background) return true;
    // Only for a read-only cell does an earlier cell's change not mean restarting Python.
    const affected = step.cell.readOnly ? lineage(step.cell) : [step.cell];
    return affected.includes(wished) && !this.stillHolds(step, step.cell);
  }

  private stillHolds(inputs: Inputs, cell: Cell): boolean {
    const parent = this.sources(cell).at(-1);
    return (
      inputs.code === cell.code &&
      inputs.files === this.workspace.versionFor(cell) &&
      (!parent || (inputs.parent === this.kept.get(parent) && this.hasVariables(parent)))
    );
  }

  /** It is not, while an earlier cell is about to run again. */
  private isUpToDate(cell: Cell): boolean {
    return this.hasVariables(cell) && !needs(cell).some((each) => this.wishes.has(each));
  }

  private hasVariables(cell: Cell): boolean {
    const kept = this.kept.get(cell);
    return kept?.generation === this.python.generation && this.stillHolds(kept, cell);
  }

  private abandon(step: Step<Cell>): void {
    step.abandoned = true;
    this.python.interrupt();
    this.abortAfterGrace(step);
  }

  /** The grace counts from when the code runs: ending a start-up would only repeat it. */
  private abortAfterGrace(step: Step<Cell>): void {
    const grace = step.cell.readOnly ? LONG_GRACE_MS : GRACE_MS;
    if (step.abandoned && step.executing) setTimeout(() => step.controller.abort(), grace);
  }

  private finish(cell: Cell, ending: Ending<Cell>): void {
    const waiters = this.wishes.get(cell)?.waiters ?? [];
    this.wishes.delete(cell);
    cell.view.end(ending);
    for (const resolve of waiters) resolve();
  }

  /** Chooses anew after each run, since a run can take every cell's variables with it. */
  private async work(): Promise<void> {
    while (!this.step) {
      const first = this.nextWish;
      if (!first) return;
      const [cell, { code }] = first;
      const missing = needs(cell).filter((each) => each !== cell && !this.hasVariables(each));
      const held = missing.find((each) => each.held);
      const [earlier] = missing;
      if (held) this.finish(cell, { outcome: "earlier-held", cell: held });
      else await this.execute(earlier ?? cell, earlier?.code ?? code);
    }
  }

  private async execute(cell: Cell, code: string): Promise<void> {
    const source = this.sources(cell).at(-1);
    const parent = source && this.kept.get(source);
    const inputs = { code, files: this.workspace.versionFor(cell), parent };
    const situation = this.situation(cell);
    const controller = new AbortController();
    const step = { ...inputs, cell, controller, executing: false, abandoned: false };
    this.step = step;
    this.kept.delete(cell);
    this.halted.delete(cell);
    cell.view.begin(code);
    for (const waiting of this.wishes.keys()) this.tellWaiting(waiting);
    const end = await this.perform(step);
    this.step = null;
    if (step.abandoned) return;

    if (end.outcome === "done") {
      this.kept.set(cell, { ...inputs, generation: this.python.generation });
      return this.finish(cell, end);
    }
    const isOwnFault = end.outcome === "error" || end.outcome === "crashed";
    if (isOwnFault) this.halted.set(cell, situation);
    // First, since later cells pass over an exercise that has failed.
    this.finish(cell, end);
    for (const later of this.wishesThrough(cell)) {
      this.finish(later, isOwnFault ? { outcome: "earlier-failed", cell } : end);
    }
  }

  private async perform(step: Step<Cell>): Promise<RunEnd> {
    const { cell, code } = step;
    const { signal } = step.controller;
    const sources = this.sources(cell);
    const stopped = new Promise<RunEnd>((resolve) =>
      signal.addEventListener("abort", () => resolve({ outcome: "stopped" })),
    );
    const failure = await Promise.race([stopped, this.workspace.prepare(cell)]);
    if (failure || signal.aborted) return failure ?? stopped;
    if (step.abandoned && cell.readOnly) return { outcome: "stopped" };

    const view = () => (step.abandoned ? null : cell.view);
    const listener: RunListener = {
      output: (event) => view()?.output(event),
      status: (status) => {
        if (status.phase === "running" && !step.executing) {
          step.executing = true;
          this.abortAfterGrace(step);
        }
        const isWanted = !step.abandoned || this.wishesThrough(cell).length > 0;
        if (!signal.aborted && isWanted) cell.view.status(status);
      },
      input: (prompt) => view()?.input(prompt) ?? new Promise(() => {}),
    };
    const { id, language, readOnly, background } = cell;
    const continues = sources.at(-1)?.id ?? null;
    const script = code.includes("__script__") ? cell.script([...sources, cell]) : undefined;
    const request = { cell: id, code, continues, language, readOnly, background, script };
    return this.python.run(request, listener, signal);
  }
}
