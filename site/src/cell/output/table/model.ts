/** A table's rows as they are written, sorted and filtered. No DOM. */

import type { ColumnData, TableData } from "../../../events";

export interface Sort {
  column: number;
  descending: boolean;
}

const DIGITS = 6;
const COMPARISON = /^(.+?)\s*(<=|>=|!=|==?|<|>)\s*(.+)$/;
const MAY_BE_NUMBER = /^[-+\d.,e%inf]+$/;

const TESTS: Record<string, (value: number, bound: number) => boolean> = {
  "<": (value, bound) => value < bound,
  "<=": (value, bound) => value <= bound,
  ">": (value, bound) => value > bound,
  ">=": (value, bound) => value >= bound,
  "=": (value, bound) => value === bound,
  "==": (value, bound) => value === bound,
  "!=": (value, bound) => value !== bound,
};

export class Column {
  private folded: string[] | undefined;
  private write: ((value: number) => string) | undefined;

  constructor(readonly data: ColumnData) {}

  text(row: number): string {
    const { text, values } = this.data;
    const value = text?.[row] ?? values[row] ?? "";
    if (typeof value !== "number") return String(value);
    this.write ??= numberWriter(values);
    return this.write(value);
  }

  /** NaN for an empty cell. */
  number(row: number): number {
    const value = this.data.values[row] ?? Number.NaN;
    return typeof value === "number" ? value : Number(value.replace("inf", "Infinity"));
  }

  get searchable(): string[] {
    this.folded ??= this.data.values.map((_, row) => fold(this.text(row)));
    return this.folded;
  }
}

export class TableModel {
  readonly columns: Column[];
  readonly size: number;
  /** The rows that pass the filter, in the order of the sort. */
  rows: number[];
  sort: Sort | null = null;
  private sorted: number[];
  private passes: (row: number) => boolean = () => true;

  constructor(data: TableData) {
    this.columns = data.columns.map((column) => new Column(column));
    this.size = data.columns[0]?.values.length ?? 0;
    this.rows = this.sorted = this.everyRow();
  }

  /** Up, then down, then as the rows came. */
  cycleSort(column: number): void {
    const { sort } = this;
    if (sort?.column !== column) this.sort = { column, descending: false };
    else this.sort = sort.descending ? null : { column, descending: true };
    const by = this.columns[column];
    this.sorted =
      this.sort && by ? sorted(this.everyRow(), by, this.sort.descending) : this.everyRow();
    this.rows = this.sorted.filter(this.passes);
  }

  /** Keeps the rows that hold every word, or that meet a comparison such as "size > 10". */
  filter(typed: string): void {
    const query = fold(typed).trim();
    this.passes = this.comparison(query) ?? this.holding(query.split(/\s+/).filter(Boolean));
    this.rows = this.sorted.filter(this.passes);
  }

  private everyRow(): number[] {
    return Array.from({ length: this.size }, (_, row) => row);
  }

  private holding(words: string[]): (row: number) => boolean {
    const searches = words.map((word) => {
      // Writing out every number is slow, and finds no word.
      const columns = this.columns.filter(
        ({ data }) => !data.numeric || data.text || MAY_BE_NUMBER.test(word),
      );
      const texts = columns.map((column) => column.searchable);
      return (row: number) => texts.some((text) => text[row]?.includes(word));
    });
    return (row) => searches.every((search) => search(row));
  }

  private comparison(query: string): ((row: number) => boolean) | null {
    const [, name, sign = "", written = ""] = COMPARISON.exec(query) ?? [];
    const column = this.columns.find(({ data }) => fold(data.name) === name);
    const test = TESTS[sign];
    if (!column || !test) return null;
    if (!column.data.numeric) {
      if (/[<>]/.test(sign)) return null;
      return (row) => (column.searchable[row] === written) === (sign !== "!=");
    }
    const bound = Number(written.replace(/%$/, "e-2").replace(/,(?=\d{3}\b)/g, ""));
    if (Number.isNaN(bound)) return null;
    return (row) => test(column.number(row), bound);
  }
}

/** Also makes plain the full-width digits and signs that a Chinese keyboard types. */
function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}

/** Empty cells go last either way, and equal ones keep their order. */
function sorted(rows: number[], column: Column, descending: boolean): number[] {
  const sign = descending ? -1 : 1;
  const keys = column.data.numeric ? rows.map((row) => column.number(row)) : ranks(rows, column);
  const isEmpty = (row: number) => Number.isNaN(keys[row]);
  const filled = rows.filter((row) => !isEmpty(row));
  filled.sort((a, b) => sign * ((keys[a] as number) - (keys[b] as number)) || 0);
  return filled.concat(rows.filter(isEmpty));
}

/** Each row's place among the distinct texts, with "gene2" before "gene10". */
function ranks(rows: number[], column: Column): number[] {
  const texts = rows.map((row) => column.text(row));
  const distinct = [...new Set(texts)].filter(Boolean);
  distinct.sort(new Intl.Collator("zh", { numeric: true }).compare);
  const places = new Map(distinct.map((text, place) => [text, place]));
  return texts.map((text) => places.get(text) ?? Number.NaN);
}

/** As pandas does: the same decimals down a column, or exponents where those would hide a value. */
function numberWriter(values: ColumnData["values"]): (value: number) => string {
  let decimals = 0;
  let needsExponent = false;
  for (const value of values) {
    if (typeof value !== "number" || !value) continue;
    const size = Math.abs(value);
    needsExponent ||= size < 1e-4 || size >= 1e16;
    while (decimals < DIGITS && Math.abs(Number(value.toFixed(decimals)) - value) > size * 1e-12) {
      decimals++;
    }
  }
  if (needsExponent) return (value) => (value ? value.toExponential(3) : "0");
  return (value) => value.toFixed(decimals);
}
