/** Downloads cells, as they now are, for use on a desktop. */

import { build, siteUrl } from "../build-info";
import type { Language } from "../events";
import type { Cell } from "./cell";
import { writeNotebook, writeScript } from "./core/desktop";
import type { Format } from "./toolbar";
import { saveFile } from "./transfer";

export function download(
  name: string,
  items: (Cell | { markdown: string })[],
  format: Format,
  language: Language,
): void {
  const parts = items.map((item) =>
    "markdown" in item
      ? item
      : { id: item.id, code: item.code, continues: item.parent?.id ?? null },
  );
  const files = new Map(items.flatMap((item) => ("files" in item ? [...item.files] : [])));
  const write = format === "py" ? writeScript : writeNotebook;
  // The prefix keeps a cell called "random" or "networkx" from hiding the module of that name.
  saveFile(
    `communitylab-${name}.${format}`,
    write({ parts, files, language, wheelUrl: siteUrl(build.libraryWheel) }),
  );
}
