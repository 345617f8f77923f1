/** Paints nodes and edges with any pen. */

import { type Camera, clamp } from "./camera";
import { type Coloring, mixed, type Theme } from "./colors";
import { at, bucketed, type Level, type Network, type Numbers, type Positions } from "./model";
import type { Pen } from "./pens";

/** Everything that decides how the network looks, wherever the camera is. */
export interface Look {
  network: Network;
  level: Level;
  positions: Positions;
  theme: Theme;
  coloring: Coloring;
  /** Whether the colours are those of communities, which edges and tags then take too. */
  byCommunity: boolean;
  isFaded(node: number): boolean;
  whole: Part;
}

/** Some of the network. */
export interface Part {
  /** The most important first. */
  nodes: number[];
  edges: Numbers;
  /** How many of the first nodes are ringed. */
  ringed: number;
  /** The node that all the edges meet at. */
  centre?: number;
}

const WIDTHS = [0.65, 1, 1.6, 2.4];
const NEGATIVE = 0;
const BETWEEN = 1;
const EDGES_AT_ONCE = 5000;
export const LEAST_RINGED_RADIUS = 4.5;

export function colorOf({ coloring }: Look, node: number): string {
  return coloring.palette[coloring.codes[node] as number] ?? "#a4a9b1";
}

export function fillOf(look: Look, node: number): string {
  return mixed(colorOf(look, node), look.theme.paper, look.isFaded(node) ? 0.55 : 0);
}

/** It pauses every few thousand edges, so that the page can answer in between. */
export function* paintEdges(pen: Pen, look: Look, part: Part, camera: Camera): Generator<void> {
  const { level, theme, positions } = look;
  const { tails, heads } = level.edges;
  const { x, y } = positions;
  const typical = typicalWeight(level, part.edges);
  const length = { inside: 0, between: 0, negative: 0 };
  const buckets = bucketed(part.edges, (edge) => {
    const a = tails[edge] as number;
    const b = heads[edge] as number;
    const weight = level.edges.weight(edge);
    const isInside = look.byCommunity && level.rows[a] === level.rows[b];
    const span =
      Math.abs((x[a] as number) - (x[b] as number)) + Math.abs((y[a] as number) - (y[b] as number));
    length[weight < 0 ? "negative" : isInside ? "inside" : "between"] += span;
    const kind = weight < 0 ? NEGATIVE : isInside ? 2 + (level.rows[a] as number) : BETWEEN;
    const width = clamp(Math.round(1 + Math.log2(Math.abs(weight) / typical)), 0, 3);
    return kind * WIDTHS.length + width;
  });
  const width = clamp(0.35 + camera.scale / 45, 0.5, 1.3);
  // The more of the picture a kind of edge would cover, the fainter it is.
  const area = (part.centre === undefined ? part.nodes.length : look.network.size) + 10;
  const room = (kind: keyof typeof length) => (area * camera.scale) / (length[kind] * width);
  const isStar = part.centre !== undefined;
  const opacities = [
    clamp(0.2 * room("negative"), 0.1, 0.7),
    isStar ? clamp(0.5 * room("between"), 0.1, 0.6) : clamp(0.1 * room("between"), 0.035, 0.4),
    clamp(0.25 * room("inside"), 0.16, isStar ? 0.9 : 0.65),
  ];
  let painted = 0;
  for (const [key, edges] of [...buckets].sort(([a], [b]) => a - b)) {
    const kind = Math.floor(key / WIDTHS.length);
    pen.style(null, {
      color: [theme.negative, theme.between][kind] ?? at(look.coloring.palette, kind - 2),
      width: width * at(WIDTHS, key % WIDTHS.length),
      opacity: at(opacities, Math.min(kind, 2)),
      dotted: kind === NEGATIVE,
    });
    for (const edge of edges) {
      const x1 = camera.x(x[tails[edge] as number] as number);
      const y1 = camera.y(y[tails[edge] as number] as number);
      const x2 = camera.x(x[heads[edge] as number] as number);
      const y2 = camera.y(y[heads[edge] as number] as number);
      // An edge that only passes through the picture tells nothing of what is in it.
      if (!camera.sees(x1, y1, 200) && !camera.sees(x2, y2, 200)) continue;
      pen.line(x1, y1, x2, y2);
      if (++painted % EDGES_AT_ONCE === 0) yield;
    }
  }
}

/** The geometric mean. */
function typicalWeight({ edges }: Level, chosen: Numbers): number {
  if (!edges.weights) return 1;
  let sum = 0;
  for (const edge of chosen) sum += Math.log(Math.abs(edges.weight(edge)));
  return Math.exp(sum / chosen.length);
}

export function paintNodes(pen: Pen, look: Look, part: Part, camera: Camera): void {
  const { positions, network, theme, coloring } = look;
  const isRinged = new Set(part.nodes.slice(0, part.ringed));
  const disc = (node: number, least: number, extra = 0) => {
    const x = camera.x(positions.x[node] as number);
    const y = camera.y(positions.y[node] as number);
    const radius = Math.max(camera.radius(network.radii[node] as number), least) + extra;
    if (camera.sees(x, y, radius)) pen.disc(x, y, radius);
  };
  const typical = camera.radius(at(network.radii, at(network.bySize, network.size >> 1)));
  const buckets = bucketed(part.nodes, (node) =>
    isRinged.has(node)
      ? -1
      : 2 * ((coloring.codes[node] as number) + 1) + Number(look.isFaded(node)),
  );
  for (const nodes of buckets.values()) {
    const color = mixed(colorOf(look, at(nodes, 0)), "#000000", theme.isDark ? 0.1 : 0.25);
    const hasOutline = typical > 2.2;
    pen.style(fillOf(look, at(nodes, 0)), hasOutline ? { color, width: 0.7 } : null);
    for (const node of nodes) disc(node, part === look.whole ? 0 : 1.6);
  }
  for (const node of [...isRinged].reverse()) {
    pen.style(theme.paper, { color: theme.ink, width: 1.5 });
    disc(node, LEAST_RINGED_RADIUS, 2.2);
    pen.style(fillOf(look, node), null);
    disc(node, LEAST_RINGED_RADIUS);
  }
}

export function paintPart(pen: Pen, look: Look, part: Part, camera: Camera): void {
  Array.from(paintEdges(pen, look, part, camera));
  paintNodes(pen, look, part, camera);
}
