/** Finding nodes by what a reader types or pastes. It has no DOM. */

import { at, type Network } from "./model";

export interface Missing {
  name: string;
  wasFiltered: boolean;
  /** Nodes whose names are spelt almost the same. */
  near: number[];
}

/** From the surest sign of a list to the weakest, since a name may hold a comma or a space. */
const SEPARATORS = [/[\r\n\t]+/, /[;；、|]/, /[,，]/, /\s+/];
const MOST_GUESSED = 12;

function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

export class Search {
  private readonly nodesOf = new Map<string, number[]>();
  private readonly removed: Set<string>;
  /** The names of large nodes first. */
  private readonly terms: string[];
  private readonly letters: Int32Array;

  constructor(private readonly network: Network) {
    const { ids, removed } = network.data;
    // An attribute that differs from node to node is a name too, such as an alias.
    const aliases = network.attributes.filter(
      ({ texts }) => texts && 2 * texts.length > ids.length,
    );
    for (const node of network.bySize) {
      const names = [network.names[node], ids[node], ...aliases.map((it) => it.value(node))];
      for (const name of new Set(names)) {
        const term = folded(`${name ?? ""}`);
        const nodes = this.nodesOf.get(term);
        if (nodes && nodes.at(-1) !== node) nodes.push(node);
        else if (!nodes && term) this.nodesOf.set(term, [node]);
      }
    }
    this.terms = [...this.nodesOf.keys()];
    this.letters = Int32Array.from(this.terms, lettersOf);
    this.removed = new Set(removed.map(folded));
  }

  /** Where names differ only in case, as genes of the fly do, the one that was typed comes first. */
  exactly(name: string): number[] {
    const { names, data } = this.network;
    const differs = (node: number) => Number(names[node] !== name && data.ids[node] !== name);
    return (this.nodesOf.get(folded(name)) ?? []).toSorted((a, b) => differs(a) - differs(b));
  }

  wasFiltered(name: string): boolean {
    return this.removed.has(folded(name));
  }

  /** The nodes with this name, then those whose names begin with it, then those that hold it. */
  containing(text: string): number[] {
    const query = folded(text);
    const found = query ? this.terms.filter((term) => term.includes(query)) : [];
    const begins = (term: string) => term.startsWith(query);
    const ranked = [...found.filter(begins), ...found.filter((term) => !begins(term))];
    return [...new Set([...this.exactly(text.trim()), ...this.nodesWith(ranked)])];
  }

  /** The nodes whose names are the fewest slips of the hand away, and two at most. */
  near(text: string): number[] {
    const query = folded(text);
    const letters = lettersOf(query);
    let limit = query.length > 5 ? 2 : query.length > 1 ? 1 : 0;
    let found: string[] = [];
    this.terms.forEach((term, index) => {
      if (Math.abs(term.length - query.length) > limit) return;
      if (bitCount(letters ^ at(this.letters, index)) > 2 * limit) return;
      const slips = distance(query, term, limit);
      if (slips < limit) [limit, found] = [slips, []];
      if (slips <= limit) found.push(term);
    });
    return [...new Set(this.nodesWith(found))];
  }

  /** The names in a text. It is cut only where it is not a name as it stands. */
  names(text: string, depth = 0): string[] {
    const name = this.isKnown(text) ? text.trim() : text.replace(/^[\s"'[{(]+|[\s"'\]})]+$/g, "");
    const separator = SEPARATORS[depth];
    if (!name || !separator || this.isKnown(name)) return name ? [name] : [];
    const parts = name.split(separator).flatMap((part) => this.names(part, depth + 1));
    const atSpaces = depth === SEPARATORS.length - 1;
    return atSpaces && !parts.some((part) => this.isKnown(part)) ? [name] : parts;
  }

  list(names: string[]): { found: number[]; missing: Missing[] } {
    const found = new Set<number>();
    const missing: Missing[] = [];
    for (const name of new Set(names)) {
      const nodes = this.exactly(name);
      const asTyped = nodes.filter((node) => this.network.names[node] === name);
      for (const node of asTyped.length ? asTyped : nodes) found.add(node);
      if (nodes.length) continue;
      const wasFiltered = this.wasFiltered(name);
      const guess = !wasFiltered && missing.length < MOST_GUESSED;
      missing.push({ name, wasFiltered, near: guess ? this.near(name).slice(0, 3) : [] });
    }
    return { found: [...found], missing };
  }

  private isKnown(name: string): boolean {
    return this.nodesOf.has(folded(name)) || this.wasFiltered(name);
  }

  private nodesWith(terms: string[]): number[] {
    return terms.flatMap((term) => this.nodesOf.get(term) ?? []);
  }
}

/** A bit for each kind of character. One slip changes at most two. */
function lettersOf(term: string): number {
  let bits = 0;
  for (let index = 0; index < term.length; index++) bits |= 1 << (term.charCodeAt(index) % 31);
  return bits;
}

function bitCount(bits: number): number {
  let count = 0;
  for (let left = bits; left; left &= left - 1) count++;
  return count;
}

/** The characters added, dropped, changed or swapped between two texts; `limit + 1` if more. */
function distance(a: string, b: string, limit: number, i = 0, j = 0): number {
  while (i < a.length && a[i] === b[j]) [i, j] = [i + 1, j + 1];
  if (i >= a.length || j >= b.length) return Math.min(a.length - i + b.length - j, limit + 1);
  if (!limit) return 1;
  const after = (di: number, dj: number) => distance(a, b, limit - 1, i + di, j + dj);
  const isSwap = a[i] === b[j + 1] && a[i + 1] === b[j];
  return 1 + Math.min(after(1, 1), after(1, 0), after(0, 1), isSwap ? after(2, 2) : limit);
}
