/** Python literals for the values that controls hold. */

import type { Json } from "../../events";
import { leadingList, readString, writeString } from "./syntax";

/** Choices arrive as data and never as code, so that a link's code cannot write into a draft. */
export function writeLiteral(value: Json): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return String(value);
  if (typeof value === "string") return writeString(value);
  if (Array.isArray(value)) return `[${value.map(writeLiteral).join(", ")}]`;
  const items = Object.entries(value).map(([key, v]) => `${writeString(key)}: ${writeLiteral(v)}`);
  return `{${items.join(", ")}}`;
}

/** The texts in a string, or in a list of them. */
export function readStrings(source: string): string[] {
  return (leadingList(source)?.items ?? [source]).flatMap((item) => readString(item) || []);
}
