/** Colours as "#rrggbb": the two themes, and a colour for each node by community or by a column. */

import { at, bucketed, type Column, type Level } from "./model";

export interface Theme {
  isDark: boolean;
  paper: string;
  ink: string;
  between: string;
  negative: string;
}

export const LIGHT: Theme = {
  isDark: false,
  paper: "#ffffff",
  ink: "#202428",
  between: "#3d4148",
  negative: "#c0392b",
};
export const DARK: Theme = {
  isDark: true,
  paper: "#16181c",
  ink: "#e2e4e8",
  between: "#b4bbc6",
  negative: "#ff8a7a",
};

const NO_VALUE = "#a4a9b1";
const STEPS = 32;
// Viridis, and a ramp from blue to red, without the palest colours, which white paper would hide.
const RISING = ["#440154", "#3e4a89", "#26828e", "#35b779", "#d8d51c"];
const AROUND_ZERO = ["#2166ac", "#7fb4d6", "#cfcac6", "#e89372", "#b2182b"];
const DOUBT = ["#c2410c", "#eb9a2b", "#d6c57a", "#6aa6c4", "#2b5f96"];

function channels(color: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(color.slice(start, start + 2), 16) || 0);
}

/** `color` with a share of `other` in it. */
export function mixed(color: string, other: string, share: number): string {
  const added = channels(other);
  const parts = channels(color).map((part, index) => part + share * (at(added, index) - part));
  return `#${parts.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;
}

function lightness(color: string): number {
  const [red = 0, green = 0, blue = 0] = channels(color);
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

export function themeOn(paper: string): Theme {
  return Number(/[\d.]+/.exec(paper)?.[0] ?? 255) < 128 ? DARK : LIGHT;
}

export function inkOn(color: string): string {
  return lightness(color) < 0.52 ? "#ffffff" : "#000000";
}

/** The colour itself, made lighter if dark paper would swallow it. */
export function visible(color: string, theme: Theme): string {
  const own = lightness(color);
  return mixed(color, "#ffffff", theme.isDark && own < 0.42 ? (0.42 - own) / (1 - own) : 0);
}

export interface Coloring {
  palette: string[];
  /** Each node's position in the palette. */
  codes: ArrayLike<number>;
  /** What the colours stand for, unless it is communities. */
  key?: Categories | Ramp;
}

export interface Categories {
  name: string;
  entries: { text: string | null; color: string; nodes: number[] }[];
}

export interface Ramp {
  name: string;
  low: number;
  high: number;
  colors: string[];
}

export function byCommunity(level: Level, theme: Theme): Coloring {
  return { palette: level.groups.map(({ color }) => visible(color, theme)), codes: level.rows };
}

/** `colors` is the palette for categories. The rarest share a grey if there are more of them. */
export function byColumn(column: Column, colors: string[], theme: Theme): Coloring {
  const values = Array.from(column.values);
  const finite = values.filter(Number.isFinite);
  // A few whole numbers are more often the codes of groups than amounts.
  const areCodes = () => finite.every(Number.isInteger) && new Set(finite).size <= 20;
  if (column.texts || (column.key.startsWith("attribute") && areCodes())) {
    return byCategory(column, colors, theme);
  }
  let low = finite.reduce((a, b) => Math.min(a, b), Infinity);
  let high = finite.reduce((a, b) => Math.max(a, b), -Infinity);
  let stops = RISING;
  if (column.key === "agreement") [low, high, stops] = [Math.min(low, 0.5), 1, DOUBT];
  else if (low < 0 && high > 0) {
    high = Math.max(high, -low);
    [low, stops] = [-high, AROUND_ZERO];
  }
  const ramp = Array.from({ length: STEPS }, (_, step) => {
    const place = (step / (STEPS - 1)) * (stops.length - 1);
    const stop = Math.min(Math.floor(place), stops.length - 2);
    return visible(mixed(at(stops, stop), at(stops, stop + 1), place - stop), theme);
  });
  const step = (value: number) => Math.round(((value - low) / (high - low) || 0) * (STEPS - 1));
  return {
    palette: [...ramp, NO_VALUE],
    codes: values.map((value) => (Number.isFinite(value) ? step(value) : STEPS)),
    key: { name: column.name, low, high, colors: ramp },
  };
}

function byCategory(column: Column, colors: string[], theme: Theme): Coloring {
  const nodes = Array.from(column.values, (_, node) => node);
  const numbers = new Map<string | number, number>();
  const buckets = bucketed(nodes, (node) => {
    const value = column.value(node);
    if (value !== null && !numbers.has(value)) numbers.set(value, numbers.size);
    return value === null ? -1 : (numbers.get(value) as number);
  });
  const largest = [...buckets.values()].sort((a, b) => b.length - a.length).slice(0, colors.length);
  const codes = new Int32Array(nodes.length).fill(largest.length);
  const entries: Categories["entries"] = largest.map((members, code) => {
    for (const node of members) codes[node] = code;
    const color = visible(at(colors, code), theme);
    return { text: `${column.value(at(members, 0))}`, color, nodes: members };
  });
  const rest = nodes.filter((node) => codes[node] === largest.length);
  if (rest.length) entries.push({ text: null, color: NO_VALUE, nodes: rest });
  return { palette: entries.map(({ color }) => color), codes, key: { name: column.name, entries } };
}
