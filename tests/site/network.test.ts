import { describe, expect, test } from "vitest";
import { LIGHT } from "../../site/src/cell/output/network/colors";
import type { NodeColumn, Packed } from "../../site/src/cell/output/network/data";
import { Network } from "../../site/src/cell/output/network/model";
import { Search } from "../../site/src/cell/output/network/search";
import { focusOf, lookOf } from "../../site/src/cell/output/network/view";

function packed(values: number[]): Packed {
  return { kind: "f8", data: Buffer.from(new Float64Array(values).buffer).toString("base64") };
}

/** A path, whose last node is unassigned and whose first is uncertain. */
function path(ids: string[], attributes: NodeColumn[] = [], removed: string[] = []): Network {
  const of = (value: (node: number) => number, count = ids.length) =>
    packed(Array.from({ length: count }, (_, node) => value(node)));
  const links = ids.length - 1;
  const level = {
    heading: "",
    labels: of((node) => (node === links ? -1 : 0)),
    groups: [0, -1].map((label) => ({ label, name: "", color: "#000000", sets: [] })),
    table: { rows: 2, columns: [] },
    columns: [{ name: "agreement", key: "agreement", values: of((node) => (node ? 1 : 0.5)) }],
    votes: null,
    edges: 0,
  };
  const tails = of((node) => node, links);
  return new Network({
    ...{ title: "", ids, symbols: [], removed, attributes, levels: [level], first: 0 },
    radii: of(() => 1),
    positions: [{ name: "", x: of((node) => node), y: of(() => 0) }],
    edges: [{ tails, heads: of((node) => node + 1, links), weights: null, drawn: tails }],
    ...{ palette: ["#111111", "#222222"], flow: null, moved: null },
  });
}

/** The textbook table, in which two neighbours may also swap. */
function slips(a: string, b: string): number {
  const table = Array.from({ length: a.length + 1 }, (_, i) => [i]);
  const cell = (i: number, j: number) => (i && j ? (table[i]?.[j] as number) : i + j);
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = cell(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]);
      const swapped = isSwap ? cell(i - 2, j - 2) + 1 : Infinity;
      table[i]?.push(Math.min(cell(i - 1, j) + 1, cell(i, j - 1) + 1, changed, swapped));
    }
  }
  return cell(a.length, b.length);
}

describe("search", () => {
  const ids = ["Dl", "dl", "Cosette", "Smith, J", "left insula", "Éponine", "贾宝玉", "tRNA(Ala)"];
  const search = new Search(path(ids, [], ["Javert"]));
  const named = (nodes: number[]) => nodes.map((node) => ids[node]);

  test("ignores case and accents, but prefers the name as it was typed", () => {
    expect(named(search.containing("EPON"))).toEqual(["Éponine"]);
    expect(named(search.containing("dl"))).toEqual(["dl", "Dl"]);
    expect(named(search.list(["dl"]).found)).toEqual(["dl"]);
    expect(named(search.list(["DL"]).found)).toEqual(["Dl", "dl"]);
  });

  test.each([
    ["Smith, J\nleft insula\n\n", ["Smith, J", "left insula"]],
    ["Cosette dl  javert other", ["Cosette", "dl", "javert", "other"]],
    ["['Cosette', \"Dl\"]", ["Cosette", "Dl"]],
    ["贾宝玉、林黛玉，dl", ["贾宝玉", "林黛玉", "dl"]],
    ["tRNA(Ala); right insula", ["tRNA(Ala)", "right insula"]],
  ])("cuts the list %j only between names", (text, names) => {
    expect(search.names(text)).toEqual(names);
  });

  test("tells a filtered name from an unknown one", () => {
    expect(search.list(["JAVERT", "Cosete"]).missing).toEqual([
      { name: "JAVERT", wasFiltered: true, near: [] },
      { name: "Cosete", wasFiltered: false, near: [2] },
    ]);
  });

  test("offers exactly the nearest names", () => {
    const word = (n: number) => (n * 7919).toString(4).slice(-6 - (n % 3));
    const words = [...new Set(Array.from({ length: 300 }, (_, n) => word(n + 1)))];
    const many = new Search(path(words));
    for (let n = 400; n < 460; n++) {
      const distances = words.map((other) => slips(word(n), other));
      const least = Math.min(...distances, 2);
      const nearest = distances.flatMap((distance, node) => (distance === least ? [node] : []));
      expect(many.near(word(n)).sort((a, b) => a - b)).toEqual(nearest);
    }
  });
});

describe("the picture", () => {
  const network = path(
    [..."abcde"],
    [
      { name: "change", values: packed([-1, 0.5, 4, Number.NaN, 0]) },
      { name: "code", values: packed([7, 3, 7, 9, 3]) },
    ],
  );
  const usual = { level: 0, colorBy: "", hidesUncertain: false, alone: null, positions: 0 };

  test("hides uncertain and unassigned nodes with their edges, also around a chosen node", () => {
    const look = lookOf(network, { ...usual, hidesUncertain: true }, LIGHT);
    expect([look.whole.nodes, look.whole.edges]).toEqual([
      [1, 2, 3],
      [1, 2],
    ]);
    expect(focusOf(look, { kind: "node", node: 1 })?.nodes).toEqual([1, 2]);
  });

  test("centres signed numbers on zero, and takes a few whole numbers for categories", () => {
    const by = (name: string) => lookOf(network, { ...usual, colorBy: `attribute ${name}` }, LIGHT);
    expect(by("change").coloring.key).toMatchObject({ low: -4, high: 4 });
    expect(by("code").coloring.key).toMatchObject({
      entries: [
        { text: "7", nodes: [0, 2] },
        { text: "3", nodes: [1, 4] },
        { text: null, nodes: [3] },
      ],
    });
  });
});
