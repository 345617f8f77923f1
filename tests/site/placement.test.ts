import { expect, test } from "vitest";
import { type Edit, findCells, outlineOf, type Slot } from "../../site/src/cell/core/placement";
import type { Language } from "../../site/src/events";

const LOAD = "G = cl.datasets.karate()\nprint(len(G))";
const FIND = "result = cl.consensus(G, resolution=1)\nprint(result)";
const DRAW = "cl.draw(G, result.communities)";
const NEW = "import math\nmath.tau";
const TODO = "# your turn";

/** A cell is its code, or "id|code|lead". */
function page(cells: string[], language: Language = "en"): Slot[] {
  return cells.map((cell, index) => {
    const [id, original = "", lead = ""] = cell.includes("|") ? cell.split("|") : ["", cell];
    return { id: id || `cell-${index + 1}`, original, lead, language };
  });
}

/** Where the drafts of the `edited` cells go once the page has changed. */
function follow(version: 1 | 2, before: string[], edited: number[], after: Slot[]) {
  const slots = page(before);
  const edits = edited.map((index): Edit => {
    const { id, original, language } = slots[index] as Slot;
    const place = version === 2 ? { id, index, outline: outlineOf(slots) } : undefined;
    return { id, base: original, language, place };
  });
  return findCells(edits, after);
}

type Case = [string, string[], number[], string[], (number | undefined)[]];

const IN_BOTH_VERSIONS: Case[] = [
  ["nothing changes", [LOAD, TODO, TODO], [2], [LOAD, TODO, TODO], [2]],
  ["a cell is inserted", [LOAD, FIND], [1], [LOAD, NEW, FIND], [2]],
  ["one is inserted and it changes", [LOAD, FIND], [1], [LOAD, NEW, `${FIND}\nx`], [2]],
  ["a near copy is inserted", [FIND], [0], [FIND.replace("1", "2"), FIND], [1]],
  ["cells change places", [LOAD, FIND, DRAW], [0, 2], [DRAW, FIND, LOAD], [2, 0]],
  ["its cell is deleted", [LOAD, FIND, DRAW], [1], [LOAD, DRAW], [undefined]],
  ["cells gain ids", [LOAD, FIND], [1], [`a|${NEW}`, `b|${LOAD}`, `c|${FIND}`], [2]],
  ["a named cell is rewritten", [`a|${LOAD}`], [0], [`b|${LOAD}`, `a|${NEW}`], [1]],
  ["a cell is renamed", [`a|${LOAD}`], [0], [`c|${NEW}`, `b|${LOAD}`], [1]],
  ["equal cells move down", [LOAD, TODO, TODO], [1, 2], [NEW, LOAD, TODO, TODO], [2, 3]],
];

test.each(IN_BOTH_VERSIONS)("%s", (_, before, edited, after, expected) => {
  expect(follow(1, before, edited, page(after))).toEqual(expected);
  expect(follow(2, before, edited, page(after))).toEqual(expected);
});

test.each<Case>([
  ["the second of equal cells", [TODO, DRAW, TODO], [2], [NEW, LOAD, TODO, DRAW, TODO], [4]],
  ["an equal cell is inserted", [`|${TODO}|One`], [0], [`|${TODO}|Zero`, `|${TODO}|One`], [1]],
  ["an equal cell is left", [`|${TODO}|One`, `|${TODO}|Two`], [0], [`|${TODO}|Two`], [undefined]],
  ["a near copy is left", [FIND, `${FIND}\nx`], [0], [`${FIND}\nx`], [undefined]],
  ["it is rewritten in place", [LOAD, FIND, DRAW], [1], [LOAD, NEW, DRAW], [1]],
  ["one goes and another comes", [LOAD, FIND, DRAW], [1], [LOAD, DRAW, NEW], [undefined]],
])("with its neighbours known: %s", (_, before, edited, after, expected) => {
  expect(follow(2, before, edited, page(after))).toEqual(expected);
});

test("a draft finds its cell in a translation that has other cells too", () => {
  const chinese = page([NEW, `# 读入\n${LOAD}`, `# 查找\n${FIND}`], "zh");
  expect(follow(2, [`# Load\n${LOAD}`, `# Find\n${FIND}`], [1], chinese)).toEqual([2]);
});

test("whatever is inserted, deleted or moved, a draft goes to its own cell or to none", () => {
  let seed = 1;
  const random = (below: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  for (let trial = 0; trial < 300; trial++) {
    const cell = (n: number) => `|print(result, ${n})|Step ${n}`;
    const before = Array.from({ length: 2 + random(6) }, (_, n) => cell(n));
    const after = [...before];
    const [taken = ""] = after.splice(random(after.length), 1);
    if (random(2)) after.splice(random(after.length + 1), 0, taken);
    for (let n = random(3); n > 0; n--) after.splice(random(after.length + 1), 0, `x${n} = y${n}`);
    const all = before.map((_, index) => index);
    for (const [index, found] of follow(2, before, all, page(after)).entries()) {
      const own = after.indexOf(before[index] ?? "");
      if (own >= 0) expect(found).toBe(own);
      else expect(before).not.toContain(after[found ?? -1]);
    }
  }
});
