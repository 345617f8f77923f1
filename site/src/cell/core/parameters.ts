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
  | { type: "boolean" | "string" | "raw" | "file" };

export interface Parameter {
  name: string;
  /** The comment on the line above, if there is one. */
  label: string | null;
  /** Colab's `#@title`, if one stands between this parameter and the last. */
  title: string | null;
  control: Control;
  /** The assigned value as written, and its place in the code. */
  source: string;
  from: number;
  to: number;
}

const MARKER = /^#\s*@param\b\s*(.*)$/;
const TITLE = /^#\s*@title\b\s*(.*?)\s*(?:\{.*\})?\s*$/;
const MARKDOWN = /^#\s*@markdown\b/;
/** With these types, Colab's choices are code. */
const CODE_TYPES: unknown[] = ["raw", "number", "integer", "boolean"];
const ASSIGNMENT = /^(([\p{ID_Start}_]\p{ID_Continue}*)\s*(?::[^=]+)?=(?!=)\s*)(.*)$/u;

export function findParameters(code: string): Parameter[] {
  if (!code.includes("@param")) return [];
  const comments = commentsAndStrings(code).filter((token) => token.kind === "comment");
  let title: string | null = null;
  return comments.flatMap((comment, index) => {
    title = TITLE.exec(comment.text)?.[1] || title;
    const marker = MARKER.exec(comment.text)?.[1];
    if (marker === undefined) return [];
    const lineStart = code.lastIndexOf("\n", comment.from) + 1;
    const [, head, name, value] = ASSIGNMENT.exec(code.slice(lineStart, comment.from)) ?? [];
    if (!head || !name || value === undefined) return [];
    const source = value.trimEnd();
    const control = readMarker(marker, source);
    if (!control) return [];

    const label = readLabel(code, comments.slice(0, index), lineStart);
    const from = lineStart + head.length;
    const parameter = { name, label, title, control, source, from, to: from + source.length };
    title = null;
    return [parameter];
  });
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

function readMarker(marker: string, source: string): Control | null {
  const list = leadingList(marker);
  const options = readOptions(list ? list.rest : marker);
  if (!options) return null;
  const { type = "raw" } = options;
  if (list) {
    const raw = CODE_TYPES.includes(options.type);
    const choices = readChoices(list.items, raw && isQuotedCode(list.items, source));
    return { type: "choice", choices, open: options["allow-input"] === true, raw };
  }
  if (type === "slider" || type === "number" || type === "integer") {
    const [min, max, step] = [options.min, options.max, options.step].map((bound) =>
      typeof bound === "number" ? bound : undefined,
    );
    return { type, min, max, step };
  }
  if (type === "boolean" || type === "string" || type === "raw" || type === "file") return { type };
  return type === "date" ? { type: "string" } : null;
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
