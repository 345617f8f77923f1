/** Carries a reader's edits over to the same lesson in another language. */

import { commentsAndStrings, replaceTokens } from "./syntax";

/**
 * `edited` was made from `from`. Returns it with the comments and strings of `to`,
 * or null if `from` and `to` differ in more than those.
 */
export function translateEdit(edited: string, from: string, to: string): string | null {
  if (skeleton(from) !== skeleton(to)) return null;
  const targets = commentsAndStrings(to);
  const table = new Map(commentsAndStrings(from).map(({ text }, i) => [text, targets[i]?.text]));

  // A string on a line of the reader's may be a key or an option, so it stays, everywhere.
  const lessonLines = new Set(from.split("\n"));
  const ownLines = edited.split("\n").filter((line) => !lessonLines.has(line));
  const isOwn = (text: string) => ownLines.some((line) => line.includes(text));
  return replaceTokens(edited, ({ kind, text }) =>
    kind === "string" && isOwn(text) ? text : (table.get(text) ?? text),
  );
}

/** What is the same in every language. */
export function skeleton(code: string): string {
  return replaceTokens(code, ({ kind }) => `<${kind}>`);
}
