/** What the reader has chosen, and what the picture therefore shows. It has no DOM. */

import { byColumn, byCommunity, type Theme } from "./colors";
import { UNASSIGNED } from "./data";
import { at, CERTAIN, type Column, type Group, type Level, type Network } from "./model";
import type { Look, Part } from "./picture";
import type { Missing } from "./search";

export type Selection =
  | { kind: "node"; node: number }
  | { kind: "group"; group: Group }
  | { kind: "nodes"; nodes: number[]; title: string; missing?: Missing[] };

export interface Choices {
  level: number;
  /** A column's key, or "" for communities. */
  colorBy: string;
  hidesUncertain: boolean;
  /** The nodes that are viewed alone. */
  alone: { nodes: number[]; title: string } | null;
  positions: number;
}

/** What the parts of the explorer can see and do. */
export interface Controller {
  readonly network: Network;
  readonly level: Level;
  readonly look: Look;
  readonly choices: Choices;
  readonly selection: Selection | null;
  choose(changes: Partial<Choices>): void;
  select(selection: Selection | null): void;
}

const MOST_EDGES = 30_000;
const MOST_FOCUS_EDGES = 3000;
const MOST_RINGED = 300;

export function columnsOf(network: Network, level: Level): Column[] {
  return [...level.columns, ...network.attributes];
}

export function nodesOf(selection: Selection): number[] {
  if (selection.kind === "node") return [selection.node];
  return selection.kind === "group" ? selection.group.members : selection.nodes;
}

export function lookOf(network: Network, choices: Choices, theme: Theme): Look {
  const level = at(network.levels, choices.level);
  const { agreement, edges, labels, rows } = level;
  const column = columnsOf(network, level).find(({ key }) => key === choices.colorBy);
  const isUnsure = (node: number) => !!agreement && (agreement[node] as number) < CERTAIN;
  const hides = choices.hidesUncertain && !!agreement;
  const only = choices.alone && new Set(choices.alone.nodes);
  const isShown = (node: number) =>
    (rows[node] as number) >= 0 &&
    (!only || only.has(node)) &&
    !(hides && (isUnsure(node) || labels[node] === UNASSIGNED));
  const nodes = network.bySize.filter(isShown);
  const most = only ? Math.min(Math.max(10 * nodes.length, 1000), MOST_EDGES) : 0;
  return {
    network,
    level,
    theme,
    positions: at(network.positions, choices.positions),
    coloring: column ? byColumn(column, network.data.palette, theme) : byCommunity(level, theme),
    byCommunity: !column,
    isFaded: (node) => !column && isUnsure(node) && labels[node] !== UNASSIGNED,
    whole: { nodes, edges: only || hides ? edges.among(nodes, most) : edges.drawn, ringed: 0 },
  };
}

/** What stands out from the dimmed rest. */
export function focusOf({ level, whole }: Look, selection: Selection | null): Part | null {
  if (!selection) return null;
  const { edges } = level;
  const shown = new Set(whole.nodes.length < level.rows.length ? whole.nodes : []);
  const isShown = (node: number) => whole.nodes.length === level.rows.length || shown.has(node);
  if (selection.kind === "node") {
    const centre = selection.node;
    const around = edges.around(centre).filter((edge) => isShown(edges.other(edge, centre)));
    // In a dense network every node is a neighbour, and the heaviest edges are what tells.
    const isDense = edges.weights && around.length > Math.max(level.rows.length / 4, 40);
    const most = isDense ? 30 : MOST_FOCUS_EDGES;
    const kept = around.slice(0, most);
    const nodes = [centre, ...kept.map((edge) => edges.other(edge, centre))];
    return { nodes, edges: kept, ringed: 1, centre };
  }
  const nodes = selection.kind === "group" ? nodesOf(selection).filter(isShown) : selection.nodes;
  if (selection.kind === "group" && nodes.length === whole.nodes.length) return null;
  if (!nodes.length) return null;
  const among = edges.among(nodes, Math.min(Math.max(7 * nodes.length, 200), MOST_FOCUS_EDGES));
  const isRinged = selection.kind === "nodes" && nodes.length <= MOST_RINGED;
  return { nodes, edges: among.slice(0, MOST_FOCUS_EDGES), ringed: isRinged ? nodes.length : 0 };
}
