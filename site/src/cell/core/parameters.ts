/** Finds the lines marked with Colab's `# @param`. */

import JSON5 from "json5";
import { commentsAndStrings, leadingList, readNumber, readString, type Token } from "./syntax";

export interface Choice {
  label: string;
  source: string;
}

export interface Bounds {
  min?: number;
  max?: number;
  step?: number;
}

export type Control =
  | ({ type: "slider" | "number" | "integer" } & Bounds)
  /** An `open` choice also takes what is typed: a text, or code if it is `raw`. */
  | { type: "choice"; choices: Choice[]; open: boolean; raw: boolean }
  | { type: "file"; multiple?: boolean; adds?: boolean }
  | { type: "boolean" | "string" | "raw" };

/** What makes a control follow the data. docs/forms.md describes each. */
export interface Options {
  /** These three name variables of the cell. */
  choices?: string;
  if?: string;
  histogram?: string;
  buttons: boolean;
  multiple: boolean;
  resets?: true | string[];
  keep: boolean;
}

export interface Parameter {
  name: string;
  /** The comment on the line above, if there is one. */
  label: string | null;
  /** Colab's `#@title`, if one stands between this parameter and the last. */
  title: string | null;
  /** The controls under that title are folded away. */
  folded: boolean;
  control: Control;
  options: Options;
  /** The assigned value as written, and its place in the code. */
  source: string;
  from: number;
  to: number;
}

const MARKER = /^#\s*@param\b\s*(.*)$/;
const TITLE = /^#\s*@title\b\s*(.*?)\s*(\{.*\})?\s*$/;
const MARKDOWN = /^#\s*@markdown\b/;
/** With these types, Colab's choices are code. */
const CODE_TYPES: unknown[] = ["raw", "number", "integer", "boolean"];
const ASSIGNMENT = /^(([\p{ID_Start}_]\p{ID_Continue}*)\s*(?::[^=]+)?=(?!=)\s*)(.*)$/u;

export function findParameters(code: string): Parameter[] {
  if (!code.includes("@param")) return [];
  const comments = commentsAndStrings(code).filter((token) => token.kind === "comment");
  let heading: RegExpExecArray | null = null;
  return comments.flatMap((comment, index) => {
    heading = TITLE.exec(comment.text) ?? heading;
    const marker = MARKER.exec(comment.text)?.[1];
    if (marker === undefined) return [];
    const lineStart = code.lastIndexOf("\n", comment.from) + 1;
    const [, head, name, value] = ASSIGNMENT.exec(code.slice(lineStart, comment.from)) ?? [];
    if (!head || !name || value === undefined) return [];
    const source = value.trimEnd();
    const list = leadingList(marker);
    const settings = readOptions(list ? list.rest : marker);
    const control = settings && readControl(settings, list?.items, source);
    if (!control) return [];

    const label = readLabel(code, comments.slice(0, index), lineStart);
    const title = heading?.[1] || null;
    const folded = readOptions(heading?.[2] ?? "")?.folded === true;
    const options = dataOptions(settings);
    const from = lineStart + head.length;
    heading = null;
    return [
      { name, label, title, folded, control, options, source, from, to: from + source.length },
    ];
  });
}

/** What is left of the code however its controls are set. */
export function withoutValues(code: string): string {
  const cut = (rest: string, { from, to }: Parameter) => rest.slice(0, from) + rest.slice(to);
  return findParameters(code).reduceRight(cut, code);
}

/** The comment that fills the line above, or the words of the `#@markdown` lines that end there. */
function readLabel(code: string, before: Token[], lineStart: number): string | null {
  const above = before.at(-1);
  if (above?.to !== lineStart - 1 || (code[above.from - 1] ?? "\n") !== "\n") return null;
  if (TITLE.test(above.text)) return null;
  if (!MARKDOWN.test(above.text)) return above.text.replace(/^#+/, "").trim() || null;
  const words = above.text
    .replace(MARKDOWN, "")
    .replace(/^\s*(#+|-{3,}|>)|\*\*|`|<\/?\w[^>]*>/g, "")
    .replace(/\[([^\]]*)\]\([^)]*\)/g, "$1");
  return `${readLabel(code, before.slice(0, -1), above.from) ?? ""} ${words.trim()}`.trim() || null;
}

/** Whether two literals mean the same, as `'a'` and `"a"` do. */
export function sameValue(a: string, b: string): boolean {
  const value = (source: string) => readString(source) ?? readNumber(source) ?? undefined;
  return a === b || (value(a) !== undefined && value(a) === value(b));
}

function readControl(
  options: Record<string, unknown>,
  items: string[] | undefined,
  source: string,
): Control | null {
  const { type = "raw" } = options;
  if (items) {
    const raw = CODE_TYPES.includes(options.type);
    const choices = readChoices(items, raw && isQuotedCode(items, source));
    return { type: "choice", choices, open: options["allow-input"] === true, raw };
  }
  if (type === "slider" || type === "number" || type === "integer") {
    const [min, max, step] = [options.min, options.max, options.step].map((bound) =>
      typeof bound === "number" ? bound : undefined,
    );
    return { type, min, max, step };
  }
  if (type === "file") return { type, multiple: !!options.multiple, adds: !!options.adds };
  if (type === "boolean" || type === "string" || type === "raw") return { type };
  return type === "date" ? { type: "string" } : null;
}

function dataOptions(options: Record<string, unknown>): Options {
  const variable = (value: unknown) => (typeof value === "string" ? value : undefined);
  const { resets } = options;
  return {
    choices: variable(options.choices),
    if: variable(options.if),
    histogram: variable(options.histogram),
    buttons: options.buttons === true,
    multiple: options.multiple === true,
    resets: Array.isArray(resets) ? resets.map(String) : resets === true || undefined,
    keep: options.keep === true,
  };
}

function readOptions(text: string): Record<string, unknown> | null {
  try {
    // Colab leaves even a key with a hyphen unquoted.
    const quoted = text.replace(/([{,]\s*)(\w+-[\w-]+)(?=\s*:)/g, '$1"$2"');
    return { ...JSON5.parse(quoted.trim() || "{}") };
  } catch {
    return null; // The marker is half typed.
  }
}

/**
 * Colab quotes the code of raw choices: [1, "len", "'text'"]. But in [None, "a"], "a" is a string.
 * The value that is assigned tells which is meant, or else what stands in the quotes.
 */
function isQuotedCode(items: string[], source: string): boolean {
  const strings = items.filter((item) => readString(item) !== null);
  const contents = strings.map((item) => readString(item) ?? "");
  if (contents.some((content) => sameValue(content, source))) return true;
  if (strings.some((item) => sameValue(item, source))) return false;
  const isLiteral = (code: string) => /^(None|True|False)$/.test(code) || readString(code) !== null;
  return strings.length === items.length || contents.some(isLiteral);
}

function readChoices(items: string[], quotedCode: boolean): Choice[] {
  return items.map((item) => {
    const label = readString(item) ?? item;
    return { label, source: quotedCode ? label : item };
  });
}
