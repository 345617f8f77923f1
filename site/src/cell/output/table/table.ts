/** A table that sorts, filters, copies and saves, and in which a row can be chosen. */

import type { TableData } from "../../../events";
import { h, setText } from "../../dom";
import { type Say, translator } from "../messages";
import type { Context, Rendered } from "../renderer";
import { tableActions } from "./actions";
import { Grid } from "./grid";
import { TableModel } from "./model";

/** A table of up to this many rows is seen whole, and needs no filter. */
const SHORT_ROWS = 12;

/** A row is always named by its index in the data, however the table is sorted. */
export interface TableOptions extends Context {
  onSelect?(row: number | null): void;
  /** The colour of a dot before the row. */
  swatch?(row: number): string;
}

export class DataTable implements Rendered {
  readonly element = h("div", { class: "cl-table" });
  private readonly t: Say;
  private readonly model: TableModel;
  private readonly grid: Grid;
  private readonly search = h("input", { type: "text", role: "searchbox", autocapitalize: "off" });
  private readonly count = h("span", { "aria-live": "polite" });
  private readonly empty = h("p", { class: "cl-table-note" });
  /** The chosen row in full, where its cells are too narrow for it. */
  private readonly details = h("dl", { hidden: true, tabindex: 0 });

  constructor(
    data: TableData,
    private readonly options: TableOptions,
  ) {
    const t = translator(options.language);
    const model = new TableModel(data);
    this.t = t;
    this.model = model;
    this.grid = new Grid(model, t, {
      swatch: options.swatch,
      sort: (column) => {
        model.cycleSort(column);
        this.update();
      },
      pick: (row) => {
        this.select(row);
        options.onSelect?.(row);
      },
    });
    this.element.toggleAttribute("data-swatches", Boolean(options.swatch));
    if (model.size > SHORT_ROWS) this.element.append(this.filterBar());
    this.element.append(this.grid.element, this.empty, this.details);
    if (model.size < data.rows) {
      const text = t("firstRows", { sent: written(model.size), count: written(data.rows) });
      this.element.append(h("p", { class: "cl-table-note" }, text));
    }
    this.element.append(tableActions(model, options.name, t));
    this.sayCount();
  }

  /** Marks the row and brings it into sight, clearing a filter that hides it. */
  select(row: number | null): void {
    if (row !== null && !this.model.rows.includes(row)) this.filter("");
    this.grid.select(row);
    // Where a row is linked to another view, that view tells of it.
    this.details.hidden = row === null || !!this.options.onSelect || !this.grid.isSelectionCut;
    const columns = this.details.hidden ? [] : this.model.columns;
    this.details.replaceChildren(
      ...columns.flatMap((column) => [
        h("dt", {}, column.data.name),
        h("dd", {}, column.text(row ?? 0)),
      ]),
    );
  }

  /** Asks for the swatches again. */
  refresh(): void {
    this.grid.redraw();
  }

  dispose(): void {
    this.grid.dispose();
  }

  private filterBar(): HTMLElement {
    const { search, t } = this;
    const example = this.model.columns.findLast(({ data }) => data.numeric && data.name);
    search.placeholder = search.ariaLabel = t("filter");
    if (example) search.title = t("filterHelp", { name: example.data.name });
    search.addEventListener("input", () => this.filter(search.value));
    return h("div", { class: "cl-table-filter" }, search, this.count);
  }

  private filter(query: string): void {
    if (this.search.value !== query) this.search.value = query;
    this.model.filter(query);
    this.details.hidden ||= !this.model.rows.includes(this.grid.selected ?? -1);
    this.update();
  }

  private update(): void {
    this.grid.redraw({ fromTop: true });
    this.sayCount();
  }

  private sayCount(): void {
    const { rows, size } = this.model;
    const counts = { shown: written(rows.length), count: written(size) };
    setText(this.count, this.t(rows.length < size ? "someRows" : "rows", counts));
    this.empty.hidden = rows.length > 0;
    setText(this.empty, rows.length ? "" : this.t(size ? "noMatch" : "noRows"));
  }
}

function written(count: number): string {
  return count.toLocaleString("en");
}
