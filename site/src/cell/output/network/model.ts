/** The network as arrays, with the look-ups that the explorer needs. It has no DOM. */

import { fromBase64 } from "../encoded";
import type { EdgeData, GroupData, LevelData, NetworkData, NodeColumn, Packed } from "./data";

export type Numbers = ArrayLike<number> & Iterable<number>;

/** The agreement from which a node's place counts as certain. */
export const CERTAIN = 0.8;

const ARRAYS = { i2: Int16Array, i4: Int32Array, f4: Float32Array, f8: Float64Array };

function unpack({ kind, data }: Packed): Numbers {
  // A copy, since the decoded bytes may lie anywhere within a larger buffer.
  return new ARRAYS[kind](new Uint8Array(fromBase64(data)).buffer);
}

/** An element that is known to be there. Loops over all nodes or edges index directly, for speed. */
export function at<T>(values: ArrayLike<T>, index: number): T {
  return values[index] as T;
}

/** The items under each key, in their order. A negative key is none. */
export function bucketed(items: Iterable<number>, key: (item: number) => number) {
  const buckets = new Map<number, number[]>();
  for (const item of items) {
    const own = key(item);
    if (own < 0) continue;
    const bucket = buckets.get(own);
    if (bucket) bucket.push(item);
    else buckets.set(own, [item]);
  }
  return buckets;
}

export class Column {
  readonly name: string;
  readonly key: string;
  readonly values: Numbers;
  readonly texts: string[] | undefined;

  constructor({ name, key, values, texts }: NodeColumn) {
    this.name = name;
    this.key = key ?? `attribute ${name}`;
    this.values = unpack(values);
    this.texts = texts;
  }

  value(node: number): string | number | null {
    const value = at(this.values, node);
    if (this.texts) return this.texts[value] ?? null;
    return Number.isFinite(value) ? value : null;
  }
}

export class Edges {
  readonly tails: Numbers;
  readonly heads: Numbers;
  readonly weights: Numbers | null;
  readonly drawn: Numbers;
  readonly degrees: Int32Array;
  /** Of positive weights only. */
  readonly strengths: Float64Array;

  constructor(data: EdgeData, size: number) {
    const tails = unpack(data.tails);
    const heads = unpack(data.heads);
    this.tails = tails;
    this.heads = heads;
    this.weights = data.weights && unpack(data.weights);
    this.drawn = unpack(data.drawn);
    const degrees = new Int32Array(size);
    const strengths = new Float64Array(size);
    for (const ends of [tails, heads]) {
      for (let edge = 0; edge < ends.length; edge++) {
        const node = ends[edge] as number;
        (degrees[node] as number)++;
        (strengths[node] as number) += Math.max(this.weight(edge), 0);
      }
    }
    this.degrees = degrees;
    this.strengths = strengths;
  }

  get count(): number {
    return this.tails.length;
  }

  weight(edge: number): number {
    return this.weights ? (this.weights[edge] as number) : 1;
  }

  other(edge: number, node: number): number {
    return at(this.tails, edge) + at(this.heads, edge) - node;
  }

  /** A node's edges, the heaviest first, and then those to the best-linked neighbours. */
  around(node: number): number[] {
    const { tails, heads } = this;
    const found: number[] = [];
    for (let edge = 0; edge < tails.length; edge++) {
      if (tails[edge] === node || heads[edge] === node) found.push(edge);
    }
    const strength = (edge: number) => at(this.strengths, this.other(edge, node));
    return found.sort((a, b) => this.weight(b) - this.weight(a) || strength(b) - strength(a));
  }

  /** All edges among these nodes; or if there are more than `most`, only those that are drawn. */
  among(nodes: Iterable<number>, most: number): number[] {
    const { tails, heads } = this;
    const has = new Uint8Array(this.degrees.length);
    for (const node of nodes) has[node] = 1;
    const isInside = (edge: number) => has[tails[edge] as number] && has[heads[edge] as number];
    const found: number[] = [];
    for (let edge = 0; edge < tails.length && found.length <= most; edge++) {
      if (isInside(edge)) found.push(edge);
    }
    return found.length > most ? Array.from(this.drawn).filter(isInside) : found;
  }
}

export interface Group extends GroupData {
  /** Its row in the level's table. */
  row: number;
  /** The best-linked first. */
  members: number[];
}

export class Level {
  readonly labels: Numbers;
  readonly columns: Column[];
  readonly agreement: Numbers | undefined;
  /** In the order of the table. */
  readonly groups: Group[];
  /** Each node's position in `groups`, or -1 where this level does not have the node. */
  readonly rows: Int32Array;
  private readonly elsewhere: Numbers[];

  constructor(
    readonly data: LevelData,
    readonly edges: Edges,
    byStrength: number[],
  ) {
    this.labels = unpack(data.labels);
    this.columns = data.columns.map((column) => new Column(column));
    this.agreement = this.columns.find(({ key }) => key === "agreement")?.values;
    this.groups = data.groups.map((group, row) => ({ ...group, row, members: [] }));
    const byLabel = new Map(this.groups.map((group) => [group.label, group]));
    this.rows = new Int32Array(this.labels.length).fill(-1);
    for (const node of byStrength) {
      const group = byLabel.get(at(this.labels, node));
      group?.members.push(node);
      if (group) this.rows[node] = group.row;
    }
    const { votes } = data;
    this.elsewhere = votes ? [votes.nodes, votes.labels, votes.counts].map(unpack) : [];
  }

  groupOf(node: number): Group | undefined {
    return this.groups[at(this.rows, node)];
  }

  withLabel(label: number): Group | undefined {
    return this.groups.find((group) => group.label === label);
  }

  /** How many of these nodes each group has, most first. */
  shares(nodes: Iterable<number>): [Group, number[]][] {
    const buckets = [...bucketed(nodes, (node) => at(this.rows, node))];
    buckets.sort(([a, some], [b, others]) => others.length - some.length || a - b);
    return buckets.map(([row, members]) => [at(this.groups, row), members]);
  }

  /** The groups that the runs put a node with, each with its number of runs, most first. */
  votes(node: number): [Group, number][] {
    const [nodes, labels, counts] = this.elsewhere;
    const own = this.groupOf(node);
    if (!this.data.votes || !own || !nodes || !labels || !counts) return [];
    const found: [Group, number][] = [];
    let left = this.data.votes.runs;
    for (let entry = 0; entry < nodes.length; entry++) {
      const group = nodes[entry] === node && this.withLabel(at(labels, entry));
      if (!group) continue;
      found.push([group, at(counts, entry)]);
      left -= at(counts, entry);
    }
    if (left) found.unshift([own, left]);
    return found.sort((a, b) => b[1] - a[1]);
  }
}

export interface Positions {
  name: string;
  x: Numbers;
  y: Numbers;
}

export class Network {
  /** Each node's symbol, or else its id. */
  readonly names: string[];
  /** The length of a first word that all names share, such as an atlas's, which labels omit. */
  readonly sharedStart: number;
  readonly radii: Numbers;
  /** Every node, the largest first. */
  readonly bySize: number[];
  readonly positions: Positions[];
  readonly attributes: Column[];
  readonly levels: Level[];
  readonly moved: number[] | null;

  constructor(readonly data: NetworkData) {
    const { ids, symbols } = data;
    const falling = (values: Numbers) =>
      ids.map((_, node) => node).sort((a, b) => (values[b] as number) - (values[a] as number));
    this.names = ids.map((id, node) => symbols[node] || id);
    const start = /^[^_.]{4,}[_.](?=\D)/.exec(this.names[0] ?? "")?.[0] ?? "";
    const isShared = (name: string) => name.startsWith(start) && name.length > start.length + 4;
    this.sharedStart = ids.length > 1 && this.names.every(isShared) ? start.length : 0;
    this.radii = unpack(data.radii);
    this.bySize = falling(this.radii);
    this.positions = data.positions.map(({ name, x, y }) => ({ name, x: unpack(x), y: unpack(y) }));
    this.attributes = data.attributes.map((column) => new Column(column));
    const edges = data.edges.map((each) => new Edges(each, ids.length));
    const orders = edges.map(({ strengths }) => falling(strengths));
    this.levels = data.levels.map((it) => new Level(it, at(edges, it.edges), at(orders, it.edges)));
    this.moved = data.moved && Array.from(unpack(data.moved));
  }

  get size(): number {
    return this.names.length;
  }
}
