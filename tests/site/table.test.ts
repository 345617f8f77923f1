import { describe, expect, test } from "vitest";
import { delimited, grid, html } from "../../site/src/cell/output/table/formats";
import { TableModel } from "../../site/src/cell/output/table/model";
import type { ColumnData } from "../../site/src/events";
import { settled } from "../../site/src/worker/recording";

function table(columns: Record<string, ColumnData["values"]>, texts = ["gene"]): TableModel {
  return new TableModel({
    rows: 0,
    columns: Object.entries(columns).map(([name, values]) => ({
      name,
      values,
      numeric: !texts.includes(name),
      align: "left",
    })),
  });
}

const genes = () =>
  table({ gene: ["g10", "G2", null, "g1", "社团"], size: [9, null, "inf", -100, 9] });

describe("sorting", () => {
  test("goes up, down and back, with empty cells last and ties in their order", () => {
    const model = genes();
    const orders = [1, 1, 1].map((column) => {
      model.cycleSort(column);
      return model.rows;
    });
    expect(orders).toEqual([
      [3, 0, 4, 2, 1],
      [2, 0, 4, 3, 1],
      [0, 1, 2, 3, 4],
    ]);
  });

  test("reads the numbers within names", () => {
    const model = genes();
    model.filter("g");
    model.cycleSort(0);
    expect(model.rows).toEqual([3, 1, 0]);
  });
});

test.each([
  ["g2", [1]],
  ["G1 9", [0]],
  ["社", [4]],
  ["size > 0", [0, 2, 4]],
  ["SIZE＜＝９", [0, 3, 4]],
  ["size > 900%", [2]],
  ["gene = g1", [3]],
  ["(", []],
  ["  ", [0, 1, 2, 3, 4]],
])("the filter %s keeps its rows", (query, rows) => {
  const model = genes();
  model.filter(query);
  expect(model.rows).toEqual(rows);
});

test.each([
  { values: [1, 20], written: ["1", "20"] },
  { values: [0.1 + 0.2, 2.25, null], written: ["0.30", "2.25", ""] },
  { values: [1 / 3], written: ["0.333333"] },
  { values: [0, 0.5, 2e-30], written: ["0", "5.000e-1", "2.000e-30"] },
])("a column of $values is written alike, and hides no value", ({ values, written }) => {
  const [column] = table({ x: values }).columns;
  expect(values.map((_, row) => column?.text(row))).toEqual(written);
});

test("what is copied keeps every digit, and no text can run or become markup", () => {
  const rows = grid(table({ gene: ["=1+1", 'a,"b"', "x;@y", "<b>"], q: [-1 / 3, null, 1, 2] }));
  expect(delimited(rows, ",").split("\r\n")).toEqual([
    "gene,q",
    "'=1+1,-0.3333333333333333",
    '"a,""b""",',
    "x;'@y,1",
    "<b>,2",
    "",
  ]);
  expect(html(rows)).not.toContain("<b>");
});

test("recorded text is what the terminal ends up showing", () => {
  const pieces = ["\x1b[3", "1mx\x1b[0m\r\n", "10%\r", "100%\n"];
  const events = settled(pieces.map((text) => ({ type: "text", stream: "stdout", text })));
  expect(events).toMatchObject([{ text: pieces.join(""), shown: "x\n100%\n" }]);
});
