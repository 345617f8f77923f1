/** What Python sends for a replay or a game. */

export type Edge = [tail: number, head: number, weight: number];

export interface Graph {
  /** For each of the network's own nodes, the node of this graph that holds it. */
  merged: number[];
  x: number[];
  y: number[];
  radii: number[];
  names: string[];
  edges: Edge[];
  /** A narrow page may stand it on its side. */
  turns: boolean;
}

export interface Look {
  /** Each node's place in the palette, or -1 if it is alone. */
  colors: number[];
  /** Nodes of one part are shaded together. */
  parts?: number[] | null;
  /** The nodes that have just moved. */
  ringed?: number[];
  /** The nodes that may not move. */
  pale?: number[];
}

export interface Step extends Look {
  graph: number;
  stage: string;
  text: string;
  score: string;
  quality: number;
}

export interface ReplayData {
  graphs: Graph[];
  palette: string[];
  steps: Step[];
}

export interface Terms {
  /** What each edge adds to Q if it lies inside a community. */
  edges: Edge[];
  loops: number;
  masses: number[];
  resolution: number;
}

export interface GameData {
  graph: Graph;
  palette: string[];
  start: number[];
  rival: number[];
  terms: Terms;
}
