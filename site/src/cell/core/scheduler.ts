/** Decides which cell of a page runs next, and what becomes of a run that is no longer wanted. */

import type { Language, RunEnd, RunRequest } from "../../events";
import type { RunListener } from "../../python/client";

export interface Interpreter {
  readonly generation: number;
  run(request: RunRequest, listener: RunListener, signal: AbortSignal): Promise<RunEnd>;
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
}

export interface Workspace<Cell> {
  /** Grows whenever the reader adds a file. */
  readonly version: number;
  /** Puts a cell's files in place. Resolves with the run's end if that fails. */
  prepare(cell: Cell): Promise<RunEnd | null>;
}

/** Ending a run means restarting Python, so a superseded run gets this long to end by itself. */
export const GRACE_MS = 1000;

/** What a run started from. Its variables are good while all of this still holds. */
interface Inputs {
  code: string;
  files: number;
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

export class Scheduler<Cell extends Runnable<Cell>> {
  /** The cells that were asked to run, in order. */
  private readonly wishes = new Map<Cell, Wish>();
  private readonly kept = new WeakMap<Cell, Kept>();
  private step: Step<Cell> | null = null;

  constructor(
    private readonly python: Interpreter,
    private readonly workspace: Workspace<Cell>,
  ) {}

  /** Resolves when the cell's latest run has ended. */
  run(cell: Cell): Promise<void> {
    return new Promise((resolve) => {
      const waiters = [...(this.wishes.get(cell)?.waiters ?? []), resolve];
      this.wishes.set(cell, { code: cell.code, waiters });
      const step = this.liveStep;
      if (step?.cell !== cell) this.tellWaiting(cell);
      else if (!this.stillHolds(step, cell)) {
        step.abandoned = true;
        this.abortAfterGrace(step);
      }
      void this.work();
    });
  }

  /** Also stops the cells that wait for this one, and an earlier one that runs only for it. */
  stop(cell: Cell): void {
    const live = this.liveStep;
    if (!this.wishes.has(cell) && live?.cell !== cell) return;
    const stopped = new Set([cell, ...this.wishesThrough(cell)]);
    const step = this.step;
    if (step && this.wishesThrough(step.cell).every((wished) => stopped.has(wished))) {
      if (live) stopped.add(live.cell);
      step.abandoned = true;
      step.controller.abort();
    }
    for (const each of stopped) this.finish(each, { outcome: "stopped" });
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
    return [...this.wishes.keys()].filter((wished) => lineage(wished).includes(cell));
  }

  private stillHolds(inputs: Inputs, cell: Cell): boolean {
    const { parent } = cell;
    return (
      inputs.code === cell.code &&
      inputs.files === this.workspace.version &&
      (!parent || (inputs.parent === this.kept.get(parent) && this.hasVariables(parent)))
    );
  }

  private hasVariables(cell: Cell): boolean {
    const kept = this.kept.get(cell);
    return kept?.generation === this.python.generation && this.stillHolds(kept, cell);
  }

  /** The grace counts from when the code runs: ending a start-up would only repeat it. */
  private abortAfterGrace(step: Step<Cell>): void {
    if (step.abandoned && step.executing) setTimeout(() => step.controller.abort(), GRACE_MS);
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
      const [first] = this.wishes;
      if (!first) return;
      const [cell, { code }] = first;
      const missing = lineage(cell).filter((each) => each !== cell && !this.hasVariables(each));
      const held = missing.find((each) => each.held);
      const [earlier] = missing;
      if (held) this.finish(cell, { outcome: "earlier-held", cell: held });
      else await this.execute(earlier ?? cell, earlier?.code ?? code);
    }
  }

  private async execute(cell: Cell, code: string): Promise<void> {
    const parent = cell.parent ? this.kept.get(cell.parent) : undefined;
    const inputs = { code, files: this.workspace.version, parent };
    const controller = new AbortController();
    const step = { ...inputs, cell, controller, executing: false, abandoned: false };
    this.step = step;
    this.kept.delete(cell);
    cell.view.begin(code);
    for (const waiting of this.wishes.keys()) this.tellWaiting(waiting);
    const end = await this.perform(step);
    this.step = null;
    if (step.abandoned) return;

    if (end.outcome === "done") {
      this.kept.set(cell, { ...inputs, generation: this.python.generation });
    } else {
      const isOwnFault = end.outcome === "error" || end.outcome === "crashed";
      for (const later of this.wishesThrough(cell).filter((each) => each !== cell)) {
        this.finish(later, isOwnFault ? { outcome: "earlier-failed", cell } : end);
      }
    }
    this.finish(cell, end);
  }

  private async perform(step: Step<Cell>): Promise<RunEnd> {
    const { cell, code } = step;
    const { signal } = step.controller;
    const stopped = new Promise<RunEnd>((resolve) =>
      signal.addEventListener("abort", () => resolve({ outcome: "stopped" })),
    );
    const failure = await Promise.race([stopped, this.workspace.prepare(cell)]);
    if (failure || signal.aborted) return failure ?? stopped;

    const view = () => (step.abandoned ? null : cell.view);
    const listener: RunListener = {
      output: (event) => view()?.output(event),
      status: (status) => {
        if (status.phase === "running" && !step.executing) {
          step.executing = true;
          this.abortAfterGrace(step);
        }
        if (!signal.aborted) cell.view.status(status);
      },
      input: (prompt) => view()?.input(prompt) ?? new Promise(() => {}),
    };
    const continues = cell.parent?.id ?? null;
    const request = { cell: cell.id, code, continues, language: cell.language };
    return this.python.run(request, listener, signal);
  }
}
