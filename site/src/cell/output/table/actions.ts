/** Copying and saving a table's rows. */

import { button, h, named } from "../../dom";
import { copyFormats, saveFile } from "../../transfer";
import { copyButton } from "../copy-button";
import type { Say } from "../messages";
import { delimited, grid, html, workbook } from "./formats";
import type { TableModel } from "./model";

export function tableActions(model: TableModel, name: string, t: Say): HTMLElement {
  const copy = () => {
    const rows = grid(model);
    return copyFormats({ "text/plain": delimited(rows, "\t"), "text/html": html(rows) });
  };
  const save = (format: string, data: () => BlobPart) =>
    button(format, () => saveFile(`${name}.${format.toLowerCase()}`, data()), {
      class: "cl-quiet",
      ...named(t("saveTable", { format })),
    });
  return h(
    "div",
    { class: "cl-actions" },
    copyButton(t, t("copyTable"), copy),
    h(
      "span",
      { "data-icon": "download" },
      save("XLSX", () => workbook(grid(model))),
      // Without the mark, Excel does not read the file as UTF-8.
      save("CSV", () => `\ufeff${delimited(grid(model), ",")}`),
    ),
  );
}
