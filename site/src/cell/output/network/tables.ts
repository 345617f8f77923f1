/** The tables of communities and of nodes, which follow the selection and set it. */

import type { ColumnData, TableData } from "../../../events";
import { button, h } from "../../dom";
import type { Context } from "../renderer";
import { DataTable } from "../table/table";
import { visible } from "./colors";
import { UNASSIGNED } from "./data";
import { type Say, titleOf, translator } from "./messages";
import { at, type Level } from "./model";
import { colorOf } from "./picture";
import { type Controller, columnsOf, nodesOf } from "./view";

export type Tab = "communities" | "nodes";

export class Tables {
  readonly element: HTMLElement;
  /** Room for other buttons, beside the tabs. */
  readonly bar = h("div", { class: "cl-tabs" });
  /** Whether the reader has opened or closed a table. */
  isChosen = false;
  private readonly body = h("div", { class: "cl-tab" });
  private readonly tabs: Record<Tab, HTMLElement>;
  private readonly t: Say;
  /** The nodes that are listed: those last selected together, or all. */
  private listed: number[];
  private shown: { table: DataTable; tab: Tab; level: Level; nodes: number[] | null } | null = null;

  constructor(
    private readonly view: Controller,
    private readonly context: Context,
    public open: Tab | null,
  ) {
    this.t = translator(context.language);
    this.listed = view.network.bySize;
    const tab = (name: Tab) =>
      button(this.t(name), () => {
        this.open = this.open === name ? null : name;
        this.isChosen = true;
        this.update();
      });
    this.tabs = { communities: tab("communities"), nodes: tab("nodes") };
    this.bar.append(...Object.values(this.tabs));
    const about = { role: "group", "aria-label": this.t("tables") };
    this.element = h("div", { class: "cl-tables", ...about }, this.bar, this.body);
  }

  update(): void {
    const { t, open } = this;
    const { level, selection, network } = this.view;
    const all = network.bySize;
    if (selection?.kind !== "node" || !this.listed.includes(selection.node)) {
      const isSeveral = selection && selection.kind !== "node";
      this.listed = isSeveral ? nodesOf(selection) : all;
      const title =
        isSeveral && ("title" in selection ? selection.title : titleOf(selection.group, t));
      this.tabs.nodes.textContent = title ? t("nodesOf", { title }) : t("nodes");
    }
    for (const [name, tab] of Object.entries(this.tabs))
      tab.setAttribute("aria-expanded", `${name === open}`);
    const nodes = open === "nodes" ? this.listed : null;
    if (this.shown?.tab !== open || this.shown.level !== level || this.shown.nodes !== nodes) {
      this.dispose();
      this.shown = open && { tab: open, level, nodes, table: this.build(nodes) };
      this.body.replaceChildren(this.shown?.table.element ?? "");
    } else this.shown.table.refresh();
    this.shown?.table.select(this.selectedRow(nodes));
  }

  dispose(): void {
    this.shown?.table.dispose();
  }

  private selectedRow(nodes: number[] | null): number | null {
    const { selection, level } = this.view;
    if (selection?.kind !== "node") {
      return selection?.kind === "group" && !nodes ? selection.group.row : null;
    }
    return nodes ? nodes.indexOf(selection.node) : (level.groupOf(selection.node)?.row ?? null);
  }

  private build(nodes: number[] | null): DataTable {
    const { view, context } = this;
    const { groups } = view.level;
    return new DataTable(nodes ? this.nodeTable(nodes) : this.communityTable(), {
      ...context,
      name: `${context.name}-${nodes ? "nodes" : "communities"}`,
      swatch: (row) =>
        nodes
          ? colorOf(view.look, at(nodes, row))
          : visible(at(groups, row).color, view.look.theme),
      onSelect(row) {
        if (row === null) view.select(null);
        else if (nodes) view.select({ kind: "node", node: at(nodes, row) });
        else view.select({ kind: "group", group: at(groups, row) });
      },
    });
  }

  private communityTable(): TableData {
    const { level, network } = this.view;
    const members = level.groups.map((it) => it.members.map((n) => network.names[n]).join(", "));
    const { columns, rows } = level.data.table;
    // The members begin with the hubs, which the last column holds.
    return {
      rows,
      columns: [...columns.slice(0, -1), textColumn(this.t("membersColumn"), members)],
    };
  }

  private nodeTable(nodes: number[]): TableData {
    const { t } = this;
    const { level, network } = this.view;
    const of = <T>(values: ArrayLike<T>) => nodes.map((node) => at(values, node));
    const community = (each: Level) => {
      const name = network.levels.length > 1 ? each.data.heading : t("byCommunity");
      const titles = each.groups.map(({ label, name }) =>
        label === UNASSIGNED ? t("unassigned") : `${label + 1} ${name}`.trim(),
      );
      return textColumn(
        name,
        of(each.rows).map((row) => titles[row] ?? ""),
      );
    };
    const moved = new Set(network.moved);
    const columns = [
      textColumn(t("node"), of(network.names)),
      network.data.symbols.length > 0 && textColumn(t("id"), of(network.data.ids)),
      ...network.levels.map(community),
      network.moved &&
        textColumn(
          t("movedColumn"),
          nodes.map((node) => (moved.has(node) ? t("yes") : "")),
        ),
      numberColumn(t("degree"), of(level.edges.degrees)),
      level.edges.weights && numberColumn(t("strength"), of(level.edges.strengths)),
      ...columnsOf(network, level).map((column) => {
        const values = nodes.map((node) => column.value(node));
        return (column.texts ? textColumn : numberColumn)(column.name, values);
      }),
    ];
    return { rows: nodes.length, columns: columns.filter((column) => !!column) };
  }
}

function textColumn(name: string, values: ColumnData["values"]): ColumnData {
  return { name, values: values.map((value) => value ?? ""), numeric: false, align: "left" };
}

function numberColumn(name: string, values: ColumnData["values"]): ColumnData {
  return { name, values, numeric: true, align: "right" };
}
