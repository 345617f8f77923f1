/** Looking up a table of messages. */

import type { Language } from "../../events";

type Messages<Key extends string> = Record<Key, readonly [english: string, chinese: string]>;

export function translating<Key extends string>(messages: Messages<Key>) {
  return (language: Language) =>
    (key: Key, values: Record<string, string | number> = {}): string =>
      messages[key][language === "zh" ? 1 : 0].replace(
        /\{(\w+)\}/g,
        (_, name) => `${values[name]}`,
      );
}
