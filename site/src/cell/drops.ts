/** Takes the files that are dropped on the page. */

import type { Cell } from "./cell";
import { translator } from "./form/messages";
import { cells } from "./registry";

export function acceptDrops(): void {
  window.addEventListener("dragover", (event) => {
    const cell = receiver(event);
    if (cell) event.preventDefault();
    highlight(cell, targetOf(event));
  });
  window.addEventListener("dragleave", () => highlight(undefined));
  window.addEventListener("drop", (event) => {
    const cell = receiver(event);
    highlight(undefined);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!cell || !files.length) return;
    event.preventDefault();
    void cell.addFiles(files, cell.controls.fileField(targetOf(event)));
  });
}

/**
 * In an app, the open step if it asks for a file. Else the cell under the pointer, or an earlier one
 * that asks for its files. Else the first that asks for a file, else the nearest in sight.
 */
function receiver(event: DragEvent): Cell | undefined {
  if (!event.dataTransfer?.types.includes("Files")) return undefined;
  const target = targetOf(event);
  const asks = ({ controls }: Cell) => controls.fileField(null);
  const inApp = cells().filter((cell) => cell.form.inApp && asks(cell));
  if (inApp.length) return inApp.find((cell) => cell.inSight) ?? inApp[0];
  const under = cells().find(({ element }) => element.contains(target));
  if (under) return [under, ...under.ancestors].find(asks) ?? under;
  // A host page's own upload fields and drop zones come first.
  if (event.defaultPrevented || target?.closest("input[type=file], [contenteditable]")) {
    return undefined;
  }
  return (
    cells().find(asks) ??
    cells().find(({ element }) => element.getBoundingClientRect().bottom > 0) ??
    cells().at(-1)
  );
}

function targetOf({ target }: Event): Element | null {
  return target instanceof Element ? target : null;
}

function highlight(target: Cell | undefined, pointed: Element | null = null): void {
  for (const cell of cells()) cell.element.toggleAttribute("data-drop", cell === target);
  const app = document.querySelector<HTMLElement>("py-app");
  const field = target?.form.inApp ? target.controls.fileField(pointed) : undefined;
  const name = field?.element.previousElementSibling?.lastChild?.textContent;
  if (app && target && name)
    app.dataset.dropping = translator(target.language)("dropFor", { name });
  else app?.removeAttribute("data-dropping");
}
