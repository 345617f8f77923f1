import { expect, test } from "vitest";
import type { Link } from "../../site/src/cell/core/link";
import { planLink } from "../../site/src/cell/core/link-plan";
import type { Slot } from "../../site/src/cell/core/placement";
import type { Language } from "../../site/src/events";

type Cell = Slot & { parent: Cell | null };

/** On a page whose cells each continue the one before: "id: code", marked "!" if foreign. */
function plan(link: Link, page: Record<string, string>, language: Language = "en"): string[] {
  const cells: Cell[] = [];
  for (const [id, original] of Object.entries(page)) {
    cells.push({ id, original, language, lead: "", parent: cells.at(-1) ?? null });
  }
  return planLink(link, cells).map((p) => `${p.cell.id}: ${p.code}${p.foreign ? "!" : ""}`);
}

const A = { id: "a", code: "n = 1  # one" };
const B = { id: "b", code: "n + 2", base: "n + 1" };
const LINK: Link = { language: "en", cells: [A, B] };

test("cells that a link of version 1 leaves out run as the page has them", () => {
  const link = { cells: [{ id: "b", code: "n" }] };
  expect(plan(link, { a: "n = 1", b: "", c: "" })).toEqual(["a: n = 1", "b: n!"]);
});

test("a link of version 1 finds a cell that has gained an id", () => {
  const link = { cells: [{ id: "cell-2", code: "n" }] };
  expect(plan(link, { a: "n = 1", b: "" })).toEqual(["a: n = 1", "b: n!"]);
});

test("an earlier cell is foreign only if it is not the page's own text", () => {
  expect(plan(LINK, { a: A.code, b: B.base })).toEqual([`a: ${A.code}`, "b: n + 2!"]);
  expect(plan(LINK, { a: "n = 5", b: B.base })).toEqual([`a: ${A.code}!`, "b: n + 2!"]);
});

test("in another language the page's comments come along", () => {
  const page = { a: "n = 1  # 一", b: B.base };
  expect(plan(LINK, page, "zh")).toEqual(["a: n = 1  # 一", "b: n + 2!"]);
});

test("a link cannot pass its own strings off as a translation", () => {
  const cells = [{ id: "a", code: 'exec("theirs")' }, B];
  const page = { a: 'exec("ours")', b: B.base };
  expect(plan({ language: "zh", cells }, page)[0]).toBe('a: exec("ours")');
  expect(plan({ language: "en", cells }, page)[0]).toBe('a: exec("theirs")!');
});

test("the code of cells that are gone still runs", () => {
  expect(plan(LINK, { b: B.base })).toEqual([`b: ${A.code}\n\nn + 2!`]);
  expect(plan(LINK, { z: "other()", a: A.code })).toEqual([`z: ${A.code}\n\nn + 2!`]);
});
