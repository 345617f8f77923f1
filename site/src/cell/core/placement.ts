/** Finds the cell that an edit belongs to, in a page that may have changed since it was made. */

import type { Language } from "../../events";
import { skeleton } from "./translation";

/** A cell as its author wrote it. */
export interface Slot {
  id: string;
  original: string;
  language: Language;
  /** The prose just before it. */
  lead: string;
}

/** Fingerprints of a cell's chosen id, its code and its lead; "" for what it lacks. */
type Mark = [id: string, code: string, lead: string];

/** Where a cell stood among those of its page. */
export interface Place {
  id: string;
  index: number;
  outline: Mark[];
}

export interface Edit {
  id: string;
  base: string;
  language: Language;
  place?: Place;
}

const SAME_ID = 4;
const SAME_TEXT = 3;
const TRANSLATED = 2;
/** The share of its pairs of neighbouring tokens that a changed cell must have kept. */
const LEAST_LIKENESS = 0.5;

/** The index that an id such as "cell-3" stands for; null for an id that somebody chose. */
export function positionOf(id: string): number | null {
  const number = /^cell-(\d{1,4})$/.exec(id)?.[1];
  return number ? Math.max(0, Number(number) - 1) : null;
}

export function outlineOf(slots: Slot[]): Mark[] {
  return slots.map(({ id, original, lead }) => mark(id, original, lead));
}

/** For each edit, its cell's index, if it still has a cell. No cell gets two. */
export function findCells(edits: Edit[], slots: Slot[]): (number | undefined)[] {
  const outline = outlineOf(slots);
  const pairs = edits.flatMap((edit, from) => {
    const place = edit.place ?? guessPlace(edit, edits);
    return scores(edit, place, slots, outline)
      .map((score, to) => ({ from, to, score, distance: Math.abs(to - place.index) }))
      .filter(({ score }) => score >= LEAST_LIKENESS);
  });
  pairs.sort((a, b) => b.score - a.score || a.distance - b.distance);
  const found: (number | undefined)[] = edits.map(() => undefined);
  for (const { from, to } of pairs) if (!found.includes(to)) found[from] ??= to;
  return found;
}

function scores(edit: Edit, place: Place, slots: Slot[], outline: Mark[]): number[] {
  if (positionOf(place.id) === null && slots.some(({ id }) => id === place.id)) {
    return slots.map(({ id }) => (id === place.id ? SAME_ID : 0));
  }
  const code = place.outline[place.index]?.[1];
  const isOnlyOne = (marks: Mark[]) => marks.filter((each) => each[1] === code).length === 1;
  const mayHaveMoved = isOnlyOne(place.outline) && isOnlyOne(outline);
  const fits = fitsBetweenNeighbours(place, outline);
  const samePlace = edit.place?.outline.length === slots.length ? place.index : null;
  return slots.map((slot, index) => {
    const isSame = outline[index]?.[1] === code;
    if (!fits[index] && !(isSame && mayHaveMoved)) return 0;
    if (isSame) return SAME_TEXT;
    return Math.max(likeness(edit, slot), index === samePlace ? LEAST_LIKENESS : 0);
  });
}

/** Links, and drafts of version 1, know no more of their page than what they tell of each other. */
function guessPlace({ id, base }: Edit, edits: Edit[]): Place {
  const index = positionOf(id);
  if (index === null) return { id, index: 0, outline: [mark(id, base, "")] };
  const outline: (Mark | undefined)[] = [];
  for (const other of edits) {
    const position = other.place ? null : positionOf(other.id);
    if (position !== null) outline[position] = mark(other.id, other.base, "");
  }
  outline[index] = mark(id, base, "");
  return { id, index, outline: Array.from(outline, (each) => each ?? ["", "", ""]) };
}

/** For each cell of `now`: is it the old one in some best way to line the two outlines up? */
function fitsBetweenNeighbours({ index, outline }: Place, now: Mark[]): boolean[] {
  const before = bestAgreements(outline.slice(0, index), now);
  const after = bestAgreements(outline.slice(index + 1).reverse(), [...now].reverse());
  const best = bestAgreements(outline, now).at(-1);
  return now.map((each, at) => {
    const around = (before[at] ?? 0) + (after[now.length - 1 - at] ?? 0);
    return around + agreement(outline[index], each) === best;
  });
}

/** The weight of the longest common subsequence of `old` and each start of `now`. */
function bestAgreements(old: Mark[], now: Mark[]): number[] {
  let row: number[] = Array(now.length + 1).fill(0);
  for (const one of old) {
    const above = row;
    row = [0];
    for (const [at, other] of now.entries()) {
      const paired = (above[at] ?? 0) + agreement(one, other);
      row.push(Math.max(paired, above[at + 1] ?? 0, row[at] ?? 0));
    }
  }
  return row;
}

function agreement(one: Mark | undefined, other: Mark): number {
  return other.filter((part, index) => part && part === one?.[index]).length;
}

function likeness({ base, language }: Edit, slot: Slot): number {
  if (language === slot.language) return overlap(base, slot.original);
  const [old, now] = [skeleton(base), skeleton(slot.original)];
  return old === now ? TRANSLATED : overlap(old, now);
}

function overlap(a: string, b: string): number {
  const pairs = (code: string) => {
    const tokens = code.match(/[\p{L}\p{N}_]+|\S/gu) ?? [];
    return new Set(tokens.map((token, at) => `${tokens[at - 1]} ${token}`));
  };
  const [old, now] = [pairs(a), pairs(b)];
  const shared = [...old].filter((pair) => now.has(pair)).length;
  return (2 * shared) / (old.size + now.size || 1);
}

function mark(id: string, code: string, lead: string): Mark {
  return [
    positionOf(id) === null ? fingerprint(id) : "",
    fingerprint(code),
    lead && fingerprint(lead),
  ];
}

/** FNV-1a. Drafts store it, so it must never change. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
