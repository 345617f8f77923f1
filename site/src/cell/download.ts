/** Downloads cells, as they now are, for use on a desktop. */

import { build, siteUrl } from "../build-info";
import type { Language } from "../events";
import type { Cell } from "./cell";
import { writeNotebook, writeScript } from "./core/desktop";
import type { Format } from "./toolbar";
import { saveFile } from "./transfer";

type Item = Cell | { markdown: string };

export function download(name: string, items: Item[], format: Format, language: Language): void {
  // The prefix keeps a cell called "random" or "networkx" from hiding the module of that name.
  saveFile(`communitylab-${name}.${format}`, forDesktop(items, format, language));
}

export function forDesktop(items: Item[], format: Format, language: Language): string {
  const continued = (cell: Cell) => cell.ancestors.findLast((each) => items.includes(each));
  const parts = items.map((item) =>
    "markdown" in item
      ? item
      : { id: item.id, code: item.code, continues: continued(item)?.id ?? null },
  );
  const files = new Map(items.flatMap((item) => ("files" in item ? [...item.files] : [])));
  const write = format === "py" ? writeScript : writeNotebook;
  return write({ parts, files, language, wheelUrl: siteUrl(build.libraryWheel) });
}
