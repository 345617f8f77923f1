/** The flow diagram: a column of communities for each level, and the nodes that they share. */

import { button, h, svg } from "../../dom";
import { inkOn, visible } from "./colors";
import { type FlowData, UNASSIGNED } from "./data";
import { counted, nodeCount, type Say, titleOf } from "./messages";
import { at, type Group } from "./model";
import { type Controller, nodesOf } from "./view";

const GREY = "#a4a9b1";

/** A bar or a ribbon. */
interface Shape {
  element: HTMLElement | SVGElement;
  color: string;
}

export class Flow {
  readonly element: HTMLElement;
  private readonly headings: HTMLElement[];
  /** For each level, the bar that each node is in, or -1. */
  private readonly barsOfNodes: Int32Array[];
  private readonly bars: Shape[][];
  private readonly ribbons: Map<number, Shape>[];

  constructor(
    private readonly data: FlowData,
    private readonly view: Controller,
    private readonly t: Say,
  ) {
    const { levels, moved } = view.network;
    this.headings = levels.map((level, index) => {
      const count = level.groups.filter(({ label }) => label !== UNASSIGNED).length;
      const groups = t(count === 1 ? "oneGroup" : "groupCount", { count: counted(count) });
      const { heading } = level.data;
      const name = `${heading}: ${groups}`;
      const choice = button("", () => view.choose({ level: index }), { title: name });
      choice.append(
        h("span", {}, heading.replace(" = ", " ")),
        " ",
        h("small", {}, counted(count)),
      );
      return choice;
    });
    this.barsOfNodes = levels.map(({ labels, rows }, index) => {
      const bars = at(data.bars, index).labels;
      const barOf = new Map(bars.map((label, bar) => [label, bar]));
      const barOfNode = (label: number, node: number) =>
        at(rows, node) < 0 ? -1 : (barOf.get(label) ?? bars.length - 1);
      return Int32Array.from(labels, barOfNode);
    });
    this.bars = levels.map((_, index) => this.column(index));
    this.ribbons = data.ribbons.map((_, index) => this.band(index));
    const ribbons = this.ribbons.flatMap((band) => [...band.values()].map((it) => it.element));
    const sheet = { viewBox: `0 0 ${levels.length} 1`, preserveAspectRatio: "none" };
    // All that it shows can also be reached by the headings and a community's details.
    const diagram = h(
      "div",
      { class: "cl-diagram", "aria-hidden": "true" },
      svg("svg", sheet, ...ribbons),
      ...this.bars.flat().map(({ element }) => element),
    );
    const about = { role: "group", "aria-label": t(moved ? "sides" : "scales") };
    const choices = h("div", { class: "cl-levels" }, ...this.headings);
    this.element = h("div", { class: "cl-flow", ...about }, choices, diagram);
  }

  update(): void {
    const { choices, selection, look } = this.view;
    this.headings.forEach((heading, index) => {
      heading.setAttribute("aria-pressed", `${index === choices.level}`);
    });
    const nodes = selection ? nodesOf(selection) : [];
    const mark = ({ element, color }: Shape, isLit: boolean) => {
      element.style.setProperty("--cl-bar", visible(color, look.theme));
      element.style.color = inkOn(visible(color, look.theme));
      element.toggleAttribute("data-dim", nodes.length > 0 && !isLit);
    };
    this.bars.forEach((column, index) => {
      const lit = new Set(nodes.map((node) => at(this.barsOfNodes, index)[node]));
      for (const [bar, shape] of column.entries()) mark(shape, lit.has(bar));
    });
    this.ribbons.forEach((band, index) => {
      const lit = new Set(nodes.map((node) => this.ribbonOf(index, node)));
      for (const [key, shape] of band) mark(shape, lit.has(key));
    });
  }

  private groupAt(index: number, bar: number): Group | undefined {
    const label = at(at(this.data.bars, index).labels, bar);
    return label < 0 ? undefined : at(this.view.network.levels, index).withLabel(label);
  }

  private titleAt(index: number, bar: number): string {
    const group = this.groupAt(index, bar);
    return group ? titleOf(group, this.t) : this.t("smallGroups");
  }

  private ribbonOf(index: number, node: number): number {
    const [left, right] = [at(this.barsOfNodes, index), at(this.barsOfNodes, index + 1)];
    return ribbonKey(at(left, node), at(right, node));
  }

  private selectWhere(title: string, isIn: (node: number) => boolean): void {
    this.view.select({ kind: "nodes", title, nodes: this.view.network.bySize.filter(isIn) });
  }

  private column(index: number): Shape[] {
    const { view, t } = this;
    const { sizes, tops, heights } = at(this.data.bars, index);
    return sizes.map((size, bar) => {
      const group = this.groupAt(index, bar);
      const title = this.titleAt(index, bar);
      const number = group && at(heights, bar) > 0.075 ? `${group.label + 1}` : "";
      const element = h("div", { title: `${title} · ${nodeCount(size, t)}` }, number);
      element.style.left = `${(100 * (index + 0.5)) / view.network.levels.length}%`;
      element.style.top = `${100 * at(tops, bar)}%`;
      element.style.height = `${100 * at(heights, bar)}%`;
      element.addEventListener("click", () => {
        view.choose({ level: index });
        if (group) view.select({ kind: "group", group });
        else this.selectWhere(title, (node) => at(this.barsOfNodes, index)[node] === bar);
      });
      return { element, color: group?.color ?? GREY };
    });
  }

  private band(index: number): Map<number, Shape> {
    const band = at(this.data.ribbons, index);
    const shapes = band.sizes.map((size, ribbon): [number, Shape] => {
      const [left, right] = [at(band.left, ribbon), at(band.right, ribbon)];
      const [from, to] = [at(band.left_tops, ribbon), at(band.right_tops, ribbon)];
      const height = at(band.heights, ribbon);
      const curve = (across: number, down: number) =>
        `c${across / 2} 0 ${across / 2} ${down} ${across} ${down}`;
      const d = `M${index + 0.5} ${from}${curve(1, to - from)}v${height}${curve(-1, from - to)}z`;
      const title = `${this.titleAt(index, left)} → ${this.titleAt(index + 1, right)}`;
      const element = svg("path", { d }, svg("title", {}, `${title} · ${nodeCount(size, this.t)}`));
      const key = ribbonKey(left, right);
      element.addEventListener("click", () => {
        this.selectWhere(title, (node) => this.ribbonOf(index, node) === key);
      });
      return [key, { element, color: this.groupAt(index, left)?.color ?? GREY }];
    });
    return new Map(shapes);
  }
}

function ribbonKey(left: number, right: number): number {
  return left < 0 || right < 0 ? -1 : left * 1024 + right;
}
