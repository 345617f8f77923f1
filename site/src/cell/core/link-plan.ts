/** Decides what each cell of a page shows, so that a link runs on what its sender ran. */

import type { Link, SharedCell } from "./link";
import { findCells, positionOf, type Slot } from "./placement";
import { lineage } from "./scheduler";
import { translateEdit } from "./translation";

export interface Part<Cell> {
  cell: Cell;
  /** What the link calls the cell. */
  id: string;
  code: string;
  /** False for the page's own code, in a cell that the shared one continues. */
  foreign: boolean;
}

/** In the page's order. `cells` is not empty. */
export function planLink<Cell extends Slot & { parent: Cell | null }>(
  link: Link,
  cells: Cell[],
): Part<Cell>[] {
  const found = locate(link, cells);
  const parts = new Map<Cell, Part<Cell>>();
  // The code of cells that the page no longer has goes before that of the next one.
  let homeless: string[] = [];
  for (const [index, shared] of link.cells.entries()) {
    const isLast = index === link.cells.length - 1;
    const cell = cells[found[index] ?? -1];
    if (!cell) {
      homeless.push(shared.code);
      continue;
    }
    const code = [...homeless, inLanguageOf(cell, shared, link)].join("\n\n");
    parts.set(cell, { cell, id: shared.id, code, foreign: isLast || code !== cell.original });
    homeless = [];
  }
  const [first] = cells;
  if (first && homeless.length) {
    // The shared cell itself is gone. The first continues none, so it can hold the whole link.
    const code = link.cells.map((shared) => shared.code).join("\n\n");
    return [{ cell: first, id: first.id, code, foreign: true }];
  }
  // Version 1 left out the cells that the sender had not edited.
  for (const cell of [...parts.keys()].flatMap(lineage)) {
    if (!parts.has(cell))
      parts.set(cell, { cell, id: cell.id, code: cell.original, foreign: false });
  }
  return cells.flatMap((cell) => parts.get(cell) ?? []);
}

function locate({ cells: shared, language }: Link, cells: Slot[]): (number | undefined)[] {
  if (language) {
    return findCells(
      shared.map(({ id, code, base = code }) => ({ id, base, language })),
      cells,
    );
  }
  return shared.map(({ id }) => {
    const index = cells.findIndex((cell) => cell.id === id);
    return index < 0 ? (positionOf(id) ?? undefined) : index;
  });
}

function inLanguageOf(cell: Slot, { code, base = code }: SharedCell, { language }: Link): string {
  if (!language || language === cell.language) return code;
  return translateEdit(code, base, cell.original) ?? code;
}
