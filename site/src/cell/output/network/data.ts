/** What `cl.explore` sends. Nodes are named by their position in `ids`. */

import type { TableData } from "../../../events";

/** An array in base64, little-endian. */
export interface Packed {
  kind: "i2" | "i4" | "f4" | "f8";
  data: string;
}

/** A number for each node, NaN for none; or with `texts`, a position among those, -1 for none. */
export interface NodeColumn {
  name: string;
  values: Packed;
  texts?: string[];
  /** The same in every language, for the library's own columns. */
  key?: string;
}

export interface EdgeData {
  tails: Packed;
  heads: Packed;
  weights: Packed | null;
  /** The edges that a picture of the whole network has room for. */
  drawn: Packed;
}

export interface GroupData {
  label: number;
  name: string;
  color: string;
  sets: { name: string; overlap: number; size: number; q: number }[];
}

/** One partition: a result, a scale of a scan, or a side of a comparison. */
export interface LevelData {
  heading: string;
  /** Each node's community, from 0; or `UNASSIGNED`, or `ABSENT`. */
  labels: Packed;
  /** One for each row of `table`. */
  groups: GroupData[];
  table: TableData;
  columns: NodeColumn[];
  /** How many of the runs put a node with a community other than its own. */
  votes: { runs: number; nodes: Packed; labels: Packed; counts: Packed } | null;
  /** A position in the network's `edges`. */
  edges: number;
}

/** Heights run from 0 at the top to 1. A bar's label is -1 if it holds the smallest groups. */
export interface FlowData {
  bars: Record<"labels" | "sizes" | "tops" | "heights", number[]>[];
  ribbons: Record<"left" | "right" | "sizes" | "left_tops" | "right_tops" | "heights", number[]>[];
}

export interface NetworkData {
  title: string;
  ids: string[];
  /** Empty, or one for each node, "" where it has none. */
  symbols: string[];
  /** The ids and symbols of nodes that a filter took out. */
  removed: string[];
  radii: Packed;
  /** Several where the nodes lie in space. */
  positions: { name: string; x: Packed; y: Packed }[];
  attributes: NodeColumn[];
  edges: EdgeData[];
  levels: LevelData[];
  /** Colours for the categories of an attribute. */
  palette: string[];
  first: number;
  flow: FlowData | null;
  /** Null unless this is a comparison. */
  moved: Packed | null;
}

export const UNASSIGNED = -1;
/** The label of a node that only the other side of a comparison has. */
export const ABSENT = -2;
