/** The little that the page needs to know of Python's syntax. */

import { pythonLanguage } from "@codemirror/lang-python";

export interface Token {
  kind: "comment" | "string";
  from: number;
  to: number;
  text: string;
}

const TOKEN_KINDS: Record<string, Token["kind"]> = {
  Comment: "comment",
  String: "string",
  FormatString: "string",
};

function parse(code: string) {
  return pythonLanguage.parser.parse(code);
}

export function commentsAndStrings(code: string): Token[] {
  const tokens: Token[] = [];
  parse(code).iterate({
    enter({ name, from, to }) {
      const kind = TOKEN_KINDS[name];
      if (kind) tokens.push({ kind, from, to, text: code.slice(from, to) });
      return !kind;
    },
  });
  return tokens;
}

export function replaceTokens(code: string, replace: (token: Token) => string): string {
  let result = "";
  let position = 0;
  for (const token of commentsAndStrings(code)) {
    result += code.slice(position, token.from) + replace(token);
    position = token.to;
  }
  return result + code.slice(position);
}

/** The source of each item of the list that `code` starts with, and the text after the list. */
export function leadingList(code: string): { items: string[]; rest: string } | null {
  const list = parse(code).resolveInner(0, 1).parent;
  if (list?.name !== "ArrayExpression" || list.lastChild?.name !== "]") return null;
  const items: string[] = [];
  for (let item = list.firstChild; item; item = item.nextSibling) {
    if (!["[", ",", "]"].includes(item.name)) items.push(code.slice(item.from, item.to));
  }
  return { items, rest: code.slice(list.to) };
}

/** Where the expression is that a notebook would show after running `code`. */
export function lastExpression(code: string): { from: number; to: number } | null {
  let last = parse(code).topNode.lastChild;
  while (last?.name === "Comment") last = last.prevSibling;
  return last?.name === "ExpressionStatement" ? { from: last.from, to: last.to } : null;
}

/** False for code with a fault, or that awaits outside any function, which only a notebook allows. */
export function isPlainPython(code: string): boolean {
  let isPlain = true;
  parse(code).iterate({
    enter({ name, type, node }) {
      if (type.isError || (/^(await|async)$/.test(name) && !isInFunction(node))) isPlain = false;
    },
  });
  return isPlain;
}

function isInFunction({ parent }: ReturnType<typeof parse>["topNode"]): boolean {
  return parent !== null && (parent.name === "FunctionDefinition" || isInFunction(parent));
}

const STRING = /^([ru]?)(["'])((?:\\.|(?!\2)[^\\])*)\2$/i;
const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[\\'"nrt])/g;
const CONTROL_ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

/** The value of a one-line string literal; null for any other source. */
export function readString(source: string): string | null {
  const [, prefix, , body] = STRING.exec(source) ?? [];
  if (body === undefined) return null;
  if (prefix?.toLowerCase() === "r") return body;
  return body.replace(ESCAPE, (_, code: string) =>
    code.length > 1
      ? String.fromCodePoint(Number.parseInt(code.slice(1), 16))
      : (CONTROL_ESCAPES[code] ?? code),
  );
}

/** Python reads every escape that JSON writes. */
export function writeString(value: string): string {
  return JSON.stringify(value);
}

/** The value of a decimal literal; null for any other source. */
export function readNumber(source: string): number | null {
  const digits = source.replace(/(\d)_(?=\d)/g, "$1");
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(digits) ? Number(digits) : null;
}

/** Removes the blank lines around code, and the indentation that all of its lines share. */
export function dedent(code: string): string {
  const lines = code.trimEnd().split(/\r\n?|\n/);
  const filled = lines.filter((line) => line.trim());
  const indent = filled.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return lines
    .slice(lines.indexOf(filled[0] ?? ""))
    .map((line) => line.slice(indent))
    .join("\n");
}
