import { expect, test } from "vitest";
import { findParameters } from "../../site/src/cell/core/parameters";
import { dedent, readNumber, readString, writeString } from "../../site/src/cell/core/syntax";

test("finds the value, the label and the bounds", () => {
  const code = 'x = 1\n# How many\nruns: int = 50  # @param {type:"slider", min:5, max:200}\n';
  const [found] = findParameters(code);
  expect(found).toMatchObject({
    name: "runs",
    label: "How many",
    control: { type: "slider", min: 5, max: 200 },
  });
  expect(code.slice(found?.from, found?.to)).toBe("50");
});

test.each([
  ['a = "x # y"  # @param {type:"string"}', '"x # y"', "string"],
  ['次数=3#@param {"type": "integer"}', "3", "integer"],
  ["a = f(b=1)  # @param", "f(b=1)", "raw"],
  ["a = True  # @param {type:'boolean'}", "True", "boolean"],
  ['a =   # @param {type:"number"}', "", "number"],
])("reads %s", (code, source, type) => {
  expect(findParameters(code)).toMatchObject([{ source, control: { type } }]);
});

test.each([
  'if a:\n    b = 1  # @param {type:"number"}',
  '"""\na = 1  # @param {type:"number"}\n"""',
  '# a = 1  # @param {type:"number"}',
  'a == 1  # @param {type:"number"}',
  'a = 1  # @param {type:"numb',
  'a = 1  # @param ["a", ',
  'a = 1  # @param {type:"colour"}',
  "a = 1  # @parameter",
])("gives no control for %s", (code) => {
  expect(findParameters(code)).toEqual([]);
});

test("a comment that trails the line above is no label", () => {
  const code = "a = 1  # @param\nb = 2  # @param\n# far\n\nc = 3  # @param";
  expect(findParameters(code).map(({ label }) => label)).toEqual([null, null, null]);
});

test.each([
  ['a = "x"  # @param ["x", "y, ]"]', ['"x"', '"y, ]"']],
  ['a = None  # @param [None, -1, "w"] {type:"raw"}', ["None", "-1", '"w"']],
  ['a = len  # @param ["len", "sum"] {type:"raw"}', ["len", "sum"]],
  ['a = "x"  # @param ["x", "y"] {type:"raw"}', ['"x"', '"y"']],
  [`a = 1  # @param [1, "len", "False", "'s'"] {type:"raw"}`, ["1", "len", "False", "'s'"]],
  [`a = len  # @param [1, "len"] {type:"raw"}`, ["1", "len"]],
  [`a = 's'  # @param ["'s'", "s"] {type:"raw"}`, ["'s'", "s"]],
  ['a = "w"  # @param [None, "w"] {type:"raw"}', ["None", '"w"']],
  ['a = 2  # @param ["1", "2"] {type:"integer"}', ["1", "2"]],
])("the choices of %s", (code, sources) => {
  const choices = sources.map((source) => ({ source }));
  expect(findParameters(code)).toMatchObject([{ control: { choices } }]);
});

test.each(["", 'a"b', "C:\\new\\x.csv", "it's # 网络 😀", "a\nb\0", '"; import os; "'])(
  "the text %j stays one string",
  (text) => {
    const [found] = findParameters(`a = ${writeString(text)}  # @param {type:"string"}`);
    expect(readString(found?.source ?? "")).toBe(text);
  },
);

test("reads Colab's titles, Markdown and open choices", () => {
  const code = `#@title Settings { run: "auto", display-mode: "form" }
a = "x" #@param ["x", "y"] {allow-input: true}
#@markdown ---
#@markdown ### How **many**
#@markdown [runs](help.html):
b = 1 #@param {type:"integer"}`;
  expect(findParameters(code)).toMatchObject([
    { title: "Settings", label: null, control: { type: "choice", open: true, raw: false } },
    { title: null, label: "How many runs:" },
  ]);
});

test("reads literals as Python does", () => {
  const sources = ["'a\\'b'", "r'\\n'", "'\\d'", "'a' + 'b'", "f'{a}'"];
  expect(sources.map(readString)).toEqual(["a'b", "\\n", "\\d", null, null]);
  expect(["1_000", "-.5", "1e-3", "", "1/2"].map(readNumber)).toEqual([
    1000,
    -0.5,
    1e-3,
    null,
    null,
  ]);
});

test("dedent keeps relative indentation", () => {
  expect(dedent("\n  \n    if a:\r\n        b\n\n    c\n  ")).toBe("if a:\n    b\n\nc");
  expect(dedent(" \n ")).toBe("");
});
