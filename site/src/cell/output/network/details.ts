/** The panel beside the picture: the key, or all that is known of what is selected. */

import type { Language } from "../../../events";
import { button, h, named } from "../../dom";
import { copyText } from "../../transfer";
import { copyButton } from "../copy-button";
import { translator as outputTranslator } from "../messages";
import { visible } from "./colors";
import { UNASSIGNED } from "./data";
import { counted, nodeCount, type Say, titleOf, translator, written } from "./messages";
import { at, type Column, type Group, type Level } from "./model";
import { facts, growing, note, row, section, swatch } from "./parts";
import { colorOf } from "./picture";
import type { Missing } from "./search";
import type { Controller, Selection } from "./view";

type Content = (HTMLElement | false | null | undefined)[];

export class Details {
  readonly element: HTMLElement;
  private readonly t: Say;

  constructor(
    private readonly view: Controller,
    private readonly language: Language,
  ) {
    this.t = translator(language);
    const about = { role: "group", "aria-label": this.t("details"), tabindex: -1 };
    this.element = h("div", { class: "cl-details", ...about });
  }

  /** `drawn` is how many edges the picture shows of the selection. */
  update(drawn: number): void {
    const { element } = this;
    const { selection } = this.view;
    const hadFocus = element.matches(":focus-within");
    const content = selection ? this.selected(selection, drawn) : this.overview();
    element.replaceChildren(...content.filter((part) => !!part));
    element.dataset.of = selection?.kind ?? "all";
    element.scrollTop = 0;
    if (hadFocus) element.focus({ preventScroll: true });
  }

  private selected(selection: Selection, drawn: number): Content {
    if (selection.kind === "node") return this.node(selection.node, drawn);
    if (selection.kind === "group") return this.group(selection.group);
    return this.several(selection.nodes, selection.title, selection.missing ?? []);
  }

  private overview(): Content {
    const { t, view } = this;
    const { level, look, network, choices } = view;
    const { edges, groups } = level;
    const count = groups.filter(({ label }) => label !== UNASSIGNED).length;
    const size = groups.reduce((sum, { members }) => sum + members.length, 0);
    const largest = groups.reduce((most, { members }) => Math.max(most, members.length), 1);
    const entry = (group: Group) =>
      this.groupRow(level, group, counted(group.members.length), group.members.length / largest);
    const lone = level.withLabel(UNASSIGNED);
    const { moved } = network;
    const hidden = choices.alone ? 0 : size - look.whole.nodes.length;
    const isNegative = (edge: number) => edges.weight(edge) < 0;
    return [
      h(
        "div",
        { class: "cl-title" },
        h("b", {}, t(count === 1 ? "oneGroup" : "groupCount", { count: counted(count) })),
      ),
      note(t("size", { nodes: counted(size), edges: counted(edges.count) })),
      moved &&
        row({
          color: look.theme.ink,
          text: t("moved"),
          amount: counted(moved.length),
          press: () => view.select({ kind: "nodes", nodes: moved, title: t("moved") }),
        }),
      this.key() ??
        growing(
          groups.filter((group) => group !== lone),
          network.data.flow ? 5 : 12,
          entry,
          t,
        ),
      look.byCommunity && lone && entry(lone),
      look.whole.nodes.some(look.isFaded) && note(t("faded")),
      hidden > 0 && note(t("hidden", { count: counted(hidden) })),
      Array.from(look.whole.edges).some(isNegative) && note(t("negative")),
      edges.drawn.length < edges.count &&
        !choices.alone &&
        note(t("drawn", { shown: counted(look.whole.edges.length), count: counted(edges.count) })),
    ];
  }

  /** What the colours mean, unless they are communities. */
  private key(): HTMLElement | null {
    const { t, view } = this;
    const { key } = view.look.coloring;
    if (!key) return null;
    if ("colors" in key) {
      const bar = h("span");
      bar.style.background = `linear-gradient(to right, ${key.colors})`;
      const [low, high] = [written(key.low), written(key.high)];
      return section(key.name, h("div", { class: "cl-ramp" }, low, bar, high));
    }
    const largest = Math.max(...key.entries.map(({ nodes }) => nodes.length));
    const entry = ({ text, color, nodes }: (typeof key.entries)[number]) => {
      const name = text ?? t("otherValues");
      const title = `${key.name}: ${name}`;
      const press = () => view.select({ kind: "nodes", nodes: this.ranked(nodes), title });
      const share = nodes.length / largest;
      return row({ color, text: name, amount: counted(nodes.length), share, press });
    };
    return section(key.name, growing(key.entries, 12, entry, t));
  }

  private node(node: number, drawn: number): Content {
    const { t, view } = this;
    const { network, level } = view;
    const { edges } = level;
    const name = at(network.names, node);
    const id = at(network.data.ids, node);
    const values = (columns: Column[]) =>
      columns.flatMap((column): [string, string][] => {
        const value = column.value(node);
        return value === null ? [] : [[column.name, written(value)]];
      });
    const memberships = network.levels.map((each) => {
      const group = each.groupOf(node);
      if (!group) return note(`${each.data.heading}: ${t("absent")}`);
      return this.groupRow(each, group, each.data.heading);
    });
    const own = level.groupOf(node);
    const runs = level.data.votes?.runs ?? 0;
    const votes = level.votes(node);
    const vote = ([group, count]: [Group, number]) => {
      const amount = t(count === 1 ? "inOneRun" : "inRuns", { count });
      const text = group.label === UNASSIGNED ? t("votedAlone") : titleOf(group, t);
      return this.groupRow(level, group, amount, count / runs, text);
    };
    const around = edges.around(node);
    const neighbour = (edge: number) =>
      this.chip(edges.other(edge, node), edges.weights ? written(edges.weight(edge)) : "");
    const attributes = values(network.attributes);
    return [
      this.title(name, colorOf(view.look, node), name === id ? "" : id),
      own
        ? this.groupRow(level, own, nodeCount(own.members.length, t), 0, titleOf(own, t))
        : note(t("absent")),
      network.moved?.includes(node) && note(t("hasMoved")),
      facts(values(level.columns)),
      votes.length > 0 && section(t("votes", { count: runs }), growing(votes, 4, vote, t)),
      memberships.length > 1 &&
        section(t(network.moved ? "acrossSides" : "acrossLevels"), ...memberships),
      attributes.length > 0 && section(t("attributes"), facts(attributes)),
      section(
        t("neighbours", { count: counted(around.length) }),
        edges.weights && drawn < around.length && !view.choices.alone
          ? note(t("strongestDrawn", { count: counted(drawn) }))
          : "",
        growing(around, 24, neighbour, t, "cl-chips"),
      ),
    ];
  }

  private group(group: Group): Content {
    const { t, view } = this;
    const { level, network, choices } = view;
    const title = titleOf(group, t);
    const figures = level.data.table.columns
      .filter(({ numeric, values }) => numeric && values[group.row] !== null)
      .map(({ name, text }): [string, string] => [name, text?.[group.row] ?? ""]);
    const set = ({ name, overlap, size, q }: Group["sets"][number]) =>
      h(
        "div",
        { class: "cl-set", tabindex: -1 },
        h("span", {}, name),
        " ",
        h("small", {}, t("overlap", { overlap, size, q: written(q) })),
      );
    const besides = [choices.level - 1, choices.level + 1].map((index) => {
      const other = network.levels[index];
      if (!other) return null;
      const key = network.moved ? "membersAt" : "membersAtScale";
      return section(t(key, { heading: other.data.heading }), this.shares(other, group.members));
    });
    return [
      this.title(title, visible(group.color, view.look.theme)),
      group.label === UNASSIGNED && note(t("unassignedHelp")),
      facts(figures),
      this.actions(group.members, title),
      group.sets.length > 0 && section(t("sets"), growing(group.sets, 4, set, t)),
      section(t("members"), this.chips(group.members)),
      ...besides,
    ];
  }

  private several(nodes: number[], title: string, missing: Missing[]): Content {
    const { t } = this;
    const lost = (key: "filteredOut" | "notFound", names: Missing[]) => {
      const entry = ({ name, near }: Missing) =>
        h(
          "span",
          { class: "cl-missing", tabindex: -1 },
          name,
          ...(near.length ? [" → ", ...near.map((node) => this.chip(node))] : []),
        );
      const heading = t(key, { count: counted(names.length) });
      return names.length > 0 && section(heading, growing(names, 12, entry, t, "cl-chips"));
    };
    return [
      this.title(title, null),
      lost(
        "filteredOut",
        missing.filter(({ wasFiltered }) => wasFiltered),
      ),
      lost(
        "notFound",
        missing.filter(({ wasFiltered }) => !wasFiltered),
      ),
      nodes.length > 0 && this.actions(nodes, title),
      section(nodeCount(nodes.length, t), this.chips(nodes)),
      nodes.length > 0 && section(t("communities"), this.shares(this.view.level, nodes)),
    ];
  }

  private title(text: string, color: string | null, aside = ""): HTMLElement {
    const close = { class: "cl-quiet", "data-icon": "close", ...named(this.t("close")) };
    return h(
      "div",
      { class: "cl-title" },
      color ? swatch(color) : "",
      h("span", {}, h("b", {}, text), " ", h("small", {}, aside)),
      button("", () => this.view.select(null), close),
    );
  }

  private actions(nodes: number[], title: string): HTMLElement {
    const { t, view } = this;
    const isAlone = view.choices.alone?.nodes === nodes;
    const toggle = () => view.choose({ alone: isAlone ? null : { nodes, title } });
    const copy = () => copyText(nodes.map((node) => view.network.names[node]).join("\n"));
    return h(
      "div",
      { class: "cl-buttons" },
      button(t(isAlone ? "showAll" : "viewAlone"), toggle),
      copyButton(outputTranslator(this.language), t("copyNames"), copy),
    );
  }

  /** How these nodes are shared among the groups of a level. */
  private shares(level: Level, nodes: number[]): HTMLElement {
    const entry = ([group, { length }]: [Group, number[]]) =>
      this.groupRow(level, group, counted(length), length / nodes.length);
    return growing(level.shares(nodes), 5, entry, this.t);
  }

  private groupRow(level: Level, group: Group, amount: string, share = 0, text?: string) {
    const { view } = this;
    const press = () => {
      if (level !== view.level) view.choose({ level: view.network.levels.indexOf(level) });
      view.select({ kind: "group", group });
    };
    const color = visible(group.color, view.look.theme);
    const { names, sharedStart } = view.network;
    const hubs = group.members.slice(0, 3).map((node) => at(names, node).slice(sharedStart));
    // A community without a name is known by its hubs.
    const aside = text || group.name || group.label === UNASSIGNED ? "" : hubs.join(", ");
    const title = aside ? `${group.label + 1}:` : (text ?? titleOf(group, this.t));
    return row({ color, text: title, aside, amount, share, press });
  }

  private chips(nodes: number[]): HTMLElement {
    return growing(nodes, 24, (node) => this.chip(node), this.t, "cl-chips");
  }

  private chip(node: number, amount = ""): HTMLElement {
    const { view } = this;
    const name = at(view.network.names, node);
    const chip = button("", () => view.select({ kind: "node", node }), { class: "cl-chip" });
    const short = name.slice(view.network.sharedStart);
    chip.append(swatch(colorOf(view.look, node)), h("span", { title: name }, short));
    if (amount) chip.append(" ", h("small", {}, amount));
    return chip;
  }

  private ranked(nodes: number[]): number[] {
    const { strengths } = this.view.level.edges;
    return nodes.toSorted((a, b) => at(strengths, b) - at(strengths, a));
  }
}
