import { beforeEach, expect, test, vi } from "vitest";
import {
  type Ending,
  GRACE_MS,
  LONG_GRACE_MS,
  Scheduler,
} from "../../site/src/cell/core/scheduler";
import type { RunEnd, RunRequest } from "../../site/src/events";
import type { RunListener } from "../../site/src/python/client";

class Cell {
  readonly language = "en";
  held = false;
  readOnly = false;
  background = false;
  script = (cells: Cell[]) => cells.map(({ id }) => id).join();
  code: string;
  shown: string[] = [];
  endings: string[] = [];
  waitedFor: string[] = [];
  view = {
    waitFor: (busy: Cell) => void this.waitedFor.push(busy.id),
    begin() {},
    status() {},
    input: async () => "",
    output: (event: object) => void this.shown.push((event as { text: string }).text),
    end: ({ outcome }: Ending<Cell>) => void this.endings.push(outcome),
  };

  constructor(
    readonly id: string,
    readonly parent: Cell | null = null,
  ) {
    this.code = id;
  }
}

/** Runs take 100 ms and echo their code; "loop" never ends, and "raise" fails. */
const python = {
  generation: 0,
  ran: [] as string[],
  requests: [] as RunRequest[],
  interrupt() {},
  run(request: RunRequest, listener: RunListener, signal: AbortSignal): Promise<RunEnd> {
    const { code } = request;
    python.requests.push(request);
    python.ran.push(code);
    listener.status({ phase: "running" });
    return new Promise((resolve) => {
      const stop = () => {
        python.generation += 1;
        clearTimeout(timer);
        resolve({ outcome: "stopped" });
      };
      const timer = setTimeout(() => {
        if (code === "loop") return;
        signal.removeEventListener("abort", stop);
        listener.output({ type: "value", text: code });
        resolve({ outcome: code === "raise" ? "error" : "done" });
      }, 100);
      signal.addEventListener("abort", stop);
    });
  },
};
const workspace = {
  version: 0,
  versionFor: () => String(workspace.version),
  prepare: async () => null,
};
const pass = (ms = 5000) => vi.advanceTimersByTimeAsync(ms);

let scheduler: Scheduler<Cell>;
let a: Cell;
let b: Cell;
let c: Cell;

async function ranFor(cell: Cell): Promise<string[]> {
  python.ran = [];
  await Promise.all([scheduler.run(cell), pass()]);
  return python.ran;
}

beforeEach(() => {
  vi.useFakeTimers();
  Object.assign(python, { generation: 0, ran: [] });
  scheduler = new Scheduler<Cell>(python, workspace);
  a = new Cell("a");
  b = new Cell("b", a);
  c = new Cell("c", b);
});

test("earlier cells run first only when their variables are missing or old", async () => {
  expect(await ranFor(c)).toEqual(["a", "b", "c"]);
  expect(await ranFor(c)).toEqual(["c"]);
  b.code = "b2";
  expect(await ranFor(c)).toEqual(["b2", "c"]);
  await ranFor(a);
  expect(await ranFor(c)).toEqual(["b2", "c"]);
  workspace.version += 1;
  expect(await ranFor(c)).toEqual(["a", "b2", "c"]);
  python.generation += 1;
  expect(await ranFor(b)).toEqual(["a", "b2"]);
});

test("an error in an earlier cell ends the later one", async () => {
  a.code = "raise";
  expect(await ranFor(c)).toEqual(["raise"]);
  expect([a.endings, b.endings, c.endings]).toEqual([["error"], [], ["earlier-failed"]]);
});

test("a waiting cell is told which one is busy", async () => {
  await ranFor(c);
  expect([a.waitedFor, c.waitedFor]).toEqual([[], ["a", "b"]]);
});

test("a held cell does not run for another", async () => {
  b.held = true;
  expect(await ranFor(c)).toEqual([]);
  expect(c.endings).toEqual(["earlier-held"]);
});

test("pressing Run twice runs once", async () => {
  await Promise.all([scheduler.run(a), scheduler.run(a), pass()]);
  expect(python.ran).toEqual(["a"]);
});

test("the last change wins, and a short run costs no restart", async () => {
  for (const code of ["1", "2", "3"]) {
    a.code = code;
    void scheduler.run(a);
    await pass(10);
  }
  await pass();
  expect([python.ran, a.shown, a.endings]).toEqual([["1", "3"], ["3"], ["done"]]);
  expect(python.generation).toBe(0);
});

test("a superseded run that goes on is ended, and the earlier cell runs again", async () => {
  b.code = "loop";
  const first = scheduler.run(b);
  await pass();
  b.code = "b";
  await Promise.all([first, scheduler.run(b), pass(GRACE_MS + 300)]);
  expect([python.ran, b.endings]).toEqual([["a", "loop", "a", "b"], ["done"]]);
});

test("Run, Stop, Run gives one output", async () => {
  void scheduler.run(a);
  await pass(10);
  scheduler.stop(a);
  expect(a.endings).toEqual(["stopped"]);
  await ranFor(a);
  expect([a.shown, a.endings]).toEqual([["a"], ["stopped", "done"]]);
});

test.each(["a", "b"])("stopping %s stops both when a runs only for b", async (id) => {
  a.code = "loop";
  const run = scheduler.run(b);
  await pass();
  scheduler.stop(id === "a" ? a : b);
  await Promise.all([run, pass()]);
  expect([python.ran, a.endings, b.endings]).toEqual([["loop"], ["stopped"], ["stopped"]]);
});

test("stopping a waiting cell leaves a run that was asked for", async () => {
  void scheduler.run(a);
  void scheduler.run(b);
  scheduler.stop(b);
  await pass();
  expect([a.endings, b.endings]).toEqual([["done"], ["stopped"]]);
});

test("a waiting cell gets its variables back after another's Stop", async () => {
  await ranFor(a);
  const other = new Cell("loop");
  void scheduler.run(other);
  void scheduler.run(b);
  b.code = "half typed";
  await pass();
  scheduler.stop(other);
  await pass();
  expect(python.ran).toEqual(["a", "loop", "a", "b"]);
});

/** `b` works in the background between `a` and `c`. */
function asApp(): void {
  b.background = true;
  for (const cell of [a, b, c]) cell.readOnly = true;
}

test("later cells go ahead of one in the background, and continue it once it has ended", async () => {
  asApp();
  c.code = "__script__";
  scheduler.follow(b)?.then(() => scheduler.follow(c));
  scheduler.follow(c);
  await pass();
  expect(python.ran).toEqual(["a", "__script__", "b", "__script__"]);
  const [first, , second] = python.requests.slice(-3);
  expect(first).toMatchObject({ continues: "a", script: "a,c" });
  expect(second).toMatchObject({ continues: "b", script: "a,b,c" });
  expect([a, b, c].map((cell) => scheduler.follow(cell))).toEqual([null, null, null]);
});

test("a change cuts in ahead of the background, which then runs again", async () => {
  asApp();
  scheduler.follow(b);
  await pass(150);
  scheduler.run(c);
  await pass(20_000);
  expect(python.ran).toEqual(["a", "b", "c", "b"]);
  expect([python.generation, b.endings, b.shown]).toEqual([0, ["done"], ["b"]]);
});

test("stopping the background keeps Python, and holds until an earlier cell changes", async () => {
  asApp();
  scheduler.follow(b);
  await pass(150);
  scheduler.stop(b);
  expect(await ranFor(c)).toEqual(["c"]);
  expect([python.generation, scheduler.follow(b)]).toEqual([0, null]);
  a.code = "changed";
  await Promise.all([scheduler.follow(b), pass()]);
  expect(b.endings).toEqual(["stopped", "done"]);
});

test("a read-only run that does not end when asked is aborted in the end", async () => {
  asApp();
  b.code = "loop";
  scheduler.follow(b);
  await pass(150);
  scheduler.run(c);
  await pass(LONG_GRACE_MS + 300);
  expect([python.generation, c.endings]).toEqual([1, ["done"]]);
});

test("a cell does not follow into a failure that it has met", async () => {
  a.code = "raise";
  await Promise.all([scheduler.follow(c), pass()]);
  expect(scheduler.follow(c)).toBeNull();
  a.code = "mended";
  await Promise.all([scheduler.follow(c), pass()]);
  expect(c.endings).toEqual(["earlier-failed", "done"]);
});

test("a follower starts over if the cell before it runs with new code meanwhile", async () => {
  scheduler.follow(b);
  await pass(150);
  a.code = "changed";
  await Promise.all([scheduler.run(a), scheduler.follow(b), pass()]);
  expect(python.ran).toEqual(["a", "b", "changed", "b"]);
  expect([python.generation, b.endings]).toEqual([0, ["done"]]);
});
