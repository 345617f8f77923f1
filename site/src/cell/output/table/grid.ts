/** The scrolling `<table>`. Of a large one, only the rows in sight are in the page. */

import { button, h, uniqueId } from "../../dom";
import type { Say } from "../messages";
import { ScrollSigns } from "../scroll-signs";
import type { Column, TableModel } from "./model";

/** Up to this many cells are all drawn, so that the browser can search and print them. */
const MOST_WHOLE_CELLS = 1500;
const SPARE_ROWS = 8;
/** Further columns are added as the reader scrolls towards them. */
const COLUMN_BATCH = 40;
/** More than any column is wide. */
const MOST_CHARACTERS = 120;
/** Until a row has been measured. */
const USUAL_ROW_HEIGHT = 28;

export interface GridHandlers {
  sort(column: number): void;
  pick(row: number | null): void;
  swatch?: ((row: number) => string) | undefined;
}

export class Grid {
  readonly element: HTMLElement;
  selected: number | null = null;
  private readonly id = uniqueId();
  private readonly headings = h("tr", { "aria-rowindex": 1 });
  /** Holds each column's longest texts unseen, so that widths stay as rows come and go. */
  private readonly widths = h("tr", { class: "cl-widths", "aria-hidden": "true" });
  private readonly above = spacer();
  private readonly below = spacer();
  private readonly body = h("tbody", {}, this.widths, this.above, this.below);
  private readonly table = h("table", { role: "grid" }, h("thead", {}, this.headings), this.body);
  private readonly scroller = h("div", { class: "cl-grid" }, this.table);
  private readonly signs = new ScrollSigns(this.scroller, this.table);
  private readonly resizing = new ResizeObserver(() => requestAnimationFrame(() => this.follow()));
  private readonly columns: Column[] = [];
  /** By place among the rows that are shown. */
  private readonly drawn = new Map<number, HTMLTableRowElement>();
  private rowHeight = USUAL_ROW_HEIGHT;

  constructor(
    private readonly model: TableModel,
    private readonly t: Say,
    private readonly handlers: GridHandlers,
  ) {
    const { table, scroller } = this;
    this.element = this.signs.element;
    table.tabIndex = 0;
    table.ariaLabel = t("table");
    table.ariaColCount = String(model.columns.length);
    scroller.addEventListener("scroll", () => this.follow(), { passive: true });
    this.resizing.observe(scroller);
    this.body.addEventListener("click", (event) => this.click(event));
    table.addEventListener("keydown", (event) => this.key(event));
    this.addColumns();
  }

  dispose(): void {
    this.signs.dispose();
    this.resizing.disconnect();
  }

  /** Draws the model anew: from its top, if its rows have changed. */
  redraw({ fromTop = false } = {}): void {
    const { sort, rows } = this.model;
    if (fromTop) this.scroller.scrollTop = 0;
    [...this.headings.cells].forEach((heading, column) => {
      const order = sort?.descending ? "descending" : "ascending";
      heading.ariaSort = sort?.column === column ? order : null;
    });
    this.table.ariaRowCount = String(rows.length + 1);
    for (const row of this.drawn.values()) row.remove();
    this.drawn.clear();
    this.drawRows();
  }

  /** Scrolls the table alone, never the page. */
  select(row: number | null): void {
    this.selected = row;
    const place = row === null ? -1 : this.model.rows.indexOf(row);
    if (place >= 0) {
      const { scroller, rowHeight } = this;
      const room = scroller.clientHeight - this.headings.offsetHeight;
      const least = (place + 1) * rowHeight - room;
      scroller.scrollTop = Math.min(place * rowHeight, Math.max(least, scroller.scrollTop));
    }
    this.drawRows();
  }

  /** Whether a text in the selected row is longer than its cell. */
  get isSelectionCut(): boolean {
    const cells = this.body.querySelectorAll('[aria-selected="true"] > * > div');
    return [...cells].some((cell) => cell.scrollWidth > cell.clientWidth);
  }

  private follow(): void {
    const { scrollLeft, scrollWidth, clientWidth } = this.scroller;
    const [row] = this.drawn.values();
    // Not its bounding box, which is rough at millions of pixels from the top.
    this.rowHeight = (row && Number.parseFloat(getComputedStyle(row).height)) || this.rowHeight;
    const isNearEnd = clientWidth > 0 && scrollLeft + 2 * clientWidth > scrollWidth;
    if (isNearEnd && this.columns.length < this.model.columns.length) this.addColumns();
    else this.drawRows();
  }

  private addColumns(): void {
    const { columns, model, t } = this;
    for (const column of model.columns.slice(columns.length, columns.length + COLUMN_BATCH)) {
      const index = columns.push(column) - 1;
      const { name, align } = column.data;
      const title = t("sortBy", { name: name || t("columnNumber", { number: index + 1 }) });
      const sort = button(name, () => this.handlers.sort(index), {
        title,
        "aria-label": name ? undefined : title,
        tabindex: index ? -1 : 0,
      });
      this.headings.append(h("th", { scope: "col", "data-align": align }, sort));
      const longest = h("div", { "data-text": longestTexts(column, model.size) });
      this.widths.append(h("td", {}, longest));
    }
    this.redraw();
  }

  private drawRows(): void {
    const { drawn, rowHeight, scroller, model } = this;
    const count = model.rows.length;
    let [first, end] = [0, count];
    if (count * this.columns.length > MOST_WHOLE_CELLS) {
      const inSight = Math.ceil(Math.min(scroller.clientHeight || 400, 2000) / rowHeight);
      const top = Math.min(Math.floor(scroller.scrollTop / rowHeight), count - inSight);
      first = Math.max(0, top - SPARE_ROWS);
      end = Math.min(count, top + inSight + SPARE_ROWS);
    }
    this.above.style.height = `${first * rowHeight}px`;
    this.below.style.height = `${(count - end) * rowHeight}px`;
    for (const [place, row] of drawn) {
      if (place >= first && place < end) continue;
      row.remove();
      drawn.delete(place);
    }
    this.table.removeAttribute("aria-activedescendant");
    let previous = this.above;
    for (let place = first; place < end; place++) {
      const row = drawn.get(place) ?? this.drawRow(place);
      if (!drawn.has(place)) previous.after(row);
      drawn.set(place, row);
      const isSelected = model.rows[place] === this.selected;
      row.ariaSelected = isSelected ? "true" : null;
      if (isSelected) this.table.setAttribute("aria-activedescendant", row.id);
      previous = row;
    }
  }

  private drawRow(place: number): HTMLTableRowElement {
    const row = this.model.rows[place] as number;
    const cells = this.columns.map((column) => {
      const { heading, align } = column.data;
      const text = h("div", {}, column.text(row).slice(0, MOST_CHARACTERS));
      return h(heading ? "th" : "td", { scope: heading && "row", "data-align": align }, text);
    });
    const colour = this.handlers.swatch?.(row);
    if (colour) {
      const swatch = h("span", { class: "cl-swatch" });
      swatch.style.backgroundColor = colour;
      cells[0]?.firstElementChild?.prepend(swatch);
    }
    const attributes = { id: `${this.id}-${row}`, "data-row": row, "aria-rowindex": place + 2 };
    return h("tr", attributes, ...cells);
  }

  private click({ target }: MouseEvent): void {
    const clicked = (target as Element).closest<HTMLElement>("[data-row]");
    if (!clicked) return;
    const row = Number(clicked.dataset.row);
    this.handlers.pick(row === this.selected ? null : row);
  }

  private key(event: KeyboardEvent): void {
    if (event.target === this.table ? this.moveRow(event.key) : this.moveHeading(event)) {
      event.preventDefault();
    }
  }

  private moveRow(key: string): boolean {
    const { rows } = this.model;
    if (key === "Escape" && this.selected !== null) {
      this.handlers.pick(null);
      return true;
    }
    const page = Math.max(1, Math.floor(this.scroller.clientHeight / this.rowHeight) - 2);
    const all = rows.length;
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: all,
      Home: -all,
    };
    const step = steps[key as keyof typeof steps];
    if (!step) return false;
    const place = rows.indexOf(this.selected ?? -1) + step;
    this.handlers.pick(rows[Math.max(0, Math.min(all - 1, place))] ?? null);
    return true;
  }

  /** The headings are one stop for Tab, and the arrows move along them. */
  private moveHeading({ key, target }: KeyboardEvent): boolean {
    const heading = (target as Element).closest("th");
    const sides = { ArrowLeft: heading?.previousSibling, ArrowRight: heading?.nextSibling };
    const next = sides[key as keyof typeof sides]?.firstChild;
    if (next instanceof HTMLElement) next.focus();
    return Boolean(next);
  }
}

function spacer(): HTMLTableRowElement {
  return h("tr", { "aria-hidden": "true" });
}

/** The texts of the first rows and of the most extreme ones, one to a line. */
function longestTexts(column: Column, size: number): string {
  const { values, text, numeric } = column.data;
  const rows = Array.from({ length: Math.min(size, 20) }, (_, row) => row);
  let [most, least] = [0, 0];
  for (let row = 0; row < size; row++) {
    const extent = numeric && !text ? column.number(row) : (text ?? values)[row]?.toString().length;
    if (extent === undefined || !(extent > most || extent < least)) continue;
    [most, least] = [Math.max(most, extent), Math.min(least, extent)];
    rows[extent < 0 ? 20 : 21] = row;
  }
  return rows.map((row) => column.text(row).slice(0, MOST_CHARACTERS)).join("\n");
}
