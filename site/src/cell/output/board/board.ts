/** A small network as SVG, whose nodes can be recoloured and merged. `drawing/board.py` lays it out. */

import { type Attributes, svg } from "../../dom";
import { inkOn, mixed } from "../network/colors";
import { at } from "../network/model";
import type { Edge, Graph, Look } from "./data";

/** Layout units are too small for type: browsers round a font's size. */
const SCALE = 60;
const MARGIN = 12;
const PALENESS = 0.65;
const LONGEST_INSIDE = 3;
const MOST_NAMES_BESIDE = 45;
const MOST_WRITTEN_WEIGHTS = 16;

/** Made anew from its digits, since a paint could also be an address. */
export function plainColors(palette: string[]): string[] {
  return palette.map((color) => mixed(color, color, 0));
}

export class Board {
  readonly element: SVGSVGElement;
  private readonly shades = svg("g", { class: "cl-shades" });
  private readonly lines = svg("g", { class: "cl-edges" });
  private readonly words = svg("g", { class: "cl-names", "aria-hidden": "true" });
  private readonly rings = svg("g", { class: "cl-ring" });
  /** One for each of the network's own nodes, so that they are seen to flow together. */
  private readonly discs: SVGCircleElement[];
  private readonly graphs: Graph[];
  private readonly palette: string[];
  private graph: Graph | null = null;
  private edges: SVGLineElement[] = [];
  private names: SVGTextElement[] = [];

  constructor(graphs: Graph[], palette: string[]) {
    const isNarrow = matchMedia("(max-width: 600px)").matches;
    this.graphs = graphs.map((graph) => placed(graph, isNarrow && graph.turns));
    this.palette = plainColors(palette);
    this.discs = at(graphs, 0).merged.map(() => svg("circle", { r: 1 }));
    const discs = svg("g", { class: "cl-discs" }, ...this.discs);
    const layers = [this.shades, this.lines, discs, this.rings, this.words];
    this.element = svg("svg", { class: "cl-board", viewBox: bounds(this.graphs) }, ...layers);
  }

  show(index: number, { colors, parts, ringed = [], pale = [] }: Look): void {
    const graph = at(this.graphs, index);
    if (graph !== this.graph) this.arrange(graph);
    const paint = (each: number) => this.palette[at(colors, each)] ?? "";
    const fill = (each: number) =>
      pale.includes(each) ? mixed(paint(each), "#ffffff", PALENESS) : paint(each);
    this.discs.forEach((disc, own) => {
      disc.style.fill = fill(at(graph.merged, own));
    });
    this.names.forEach((name, each) => {
      const isInside = !name.classList.contains("cl-beside");
      name.style.fill = isInside && paint(each) ? inkOn(fill(each)) : "";
    });
    graph.edges.forEach(([tail, head], edge) => {
      const color = paint(tail) === paint(head) ? paint(tail) : "";
      at(this.edges, edge).style.stroke = color;
    });
    this.shades.replaceChildren(...(parts ? shades(graph, parts, paint) : []));
    this.mark(...ringed);
  }

  mark(...nodes: number[]): void {
    if (!this.graph) return;
    const { x, y, radii } = this.graph;
    const ring = (v: number) => svg("circle", { cx: at(x, v), cy: at(y, v), r: at(radii, v) + 5 });
    this.rings.replaceChildren(...nodes.map(ring));
  }

  /** The node under a pointer, or near enough for a finger. */
  nodeAt({ clientX, clientY }: MouseEvent): number | null {
    const toPage = this.element.getScreenCTM();
    if (!toPage || !this.graph) return null;
    const { x, y, radii } = this.graph;
    const point = new DOMPoint(clientX, clientY).matrixTransform(toPage.inverse());
    const gaps = radii.map((r, v) => Math.hypot(at(x, v) - point.x, at(y, v) - point.y) - r);
    const least = Math.min(...gaps);
    return least * toPage.a < 14 ? gaps.indexOf(least) : null;
  }

  private arrange(graph: Graph): void {
    const { merged, x, y, radii, edges } = graph;
    this.graph = graph;
    this.discs.forEach((disc, own) => {
      const v = at(merged, own);
      disc.style.transform = `translate(${at(x, v)}px, ${at(y, v)}px) scale(${at(radii, v)})`;
      disc.style.strokeWidth = `${1.2 / at(radii, v)}`;
    });
    const isMerged = x.length < merged.length;
    const weights = edges.map(([, , weight]) => Math.abs(weight));
    const unit = isMerged
      ? Math.min(...weights)
      : Math.max(Math.min(...weights), Math.max(...weights) / 6);
    this.edges = edges.map((edge, index) =>
      line(graph, edge, {
        "stroke-width": Math.min(12, Math.max(0.6, 1.5 * (at(weights, index) / unit) ** 0.7)),
        "stroke-dasharray": edge[2] < 0 ? "2 5" : undefined,
      }),
    );
    this.lines.replaceChildren(svg("g", {}, ...this.edges));
    this.names = x.map((_, node) => name(graph, node));
    const written = isMerged && edges.length <= MOST_WRITTEN_WEIGHTS ? edges : [];
    const numbers = written.map((edge) => weight(graph, edge));
    this.words.replaceChildren(svg("g", {}, ...numbers, ...this.names));
  }
}

function placed(graph: Graph, isTurned: boolean): Graph {
  const scaled = (values: number[]) => values.map((value) => value * SCALE);
  const [x, y] = isTurned ? [graph.y, graph.x] : [graph.x, graph.y];
  return { ...graph, x: scaled(x), y: scaled(y), radii: scaled(graph.radii) };
}

/** A view that holds all of the graphs. */
function bounds(graphs: Graph[]): string {
  const hasLongNames = graphs.some(({ names }) => names.some((n) => n.length > LONGEST_INSIDE));
  const extent = (axis: "x" | "y", margin: number) => {
    const reach = (side: number) =>
      graphs.flatMap((graph) => graph.radii.map((r, v) => at(graph[axis], v) + side * r));
    const low = Math.min(...reach(-1)) - margin;
    return [low, Math.max(...reach(1)) + margin - low];
  };
  const [left, width] = extent("x", hasLongNames ? 3 * MARGIN : MARGIN);
  const [top, height] = extent("y", hasLongNames ? 2 * MARGIN : MARGIN);
  return `${left} ${top} ${width} ${height}`;
}

function line({ x, y }: Graph, [a, b]: Edge, look: Attributes): SVGLineElement {
  return svg("line", { x1: at(x, a), y1: at(y, a), x2: at(x, b), y2: at(y, b), ...look });
}

/** A merged node goes by its best-linked member, and the number of the others. */
function name({ merged, x, y, radii, names }: Graph, node: number): SVGTextElement {
  const others = merged.filter((each) => each === node).length - 1;
  const [own, more] = [at(names, node), others ? `+${others}` : ""];
  const radius = at(radii, node);
  if (names.every((each) => each.length <= LONGEST_INSIDE)) {
    const size = Math.min(21, radius * Math.min(more ? 0.8 : 1.15, 2.5 / own.length));
    const place = { x: at(x, node), y: at(y, node) - (more ? 0.42 * size : 0), "font-size": size };
    return svg("text", place, own, svg("tspan", { x: place.x, dy: 0.95 * size }, more));
  }
  const place = { class: "cl-beside", x: at(x, node), y: at(y, node) - radius - 9 };
  return svg("text", place, names.length <= MOST_NAMES_BESIDE ? own + more : "");
}

/** Between the rims of the two discs, but off the middle, where edges tend to cross. */
function weight({ x, y, radii }: Graph, [a, b, value]: Edge): SVGTextElement {
  const [dx, dy] = [at(x, b) - at(x, a), at(y, b) - at(y, a)];
  const length = Math.hypot(dx, dy);
  const share = (at(radii, a) + 0.35 * (length - at(radii, a) - at(radii, b))) / length;
  const place = { class: "cl-beside", x: at(x, a) + share * dx, y: at(y, a) + share * dy };
  return svg("text", place, `${Number(value.toPrecision(3))}`);
}

/** A blob for each part: wide strokes along its edges, and a halo around its nodes. */
function shades(graph: Graph, parts: number[], paint: (node: number) => string): SVGElement[] {
  return graph.edges
    .filter(([tail, head]) => parts[tail] === parts[head])
    .flatMap((edge) => {
      const ends = [edge[0], edge[1]];
      const color = paint(edge[0]);
      const width = 1.3 * Math.min(...ends.map((v) => at(graph.radii, v)));
      const halos = ends.map((v) => {
        const [cx, cy, r] = [at(graph.x, v), at(graph.y, v), at(graph.radii, v) + 6];
        return svg("circle", { cx, cy, r, fill: color });
      });
      return [line(graph, edge, { stroke: color, "stroke-width": width }), ...halos];
    });
}
