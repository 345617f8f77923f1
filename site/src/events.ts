/** What a run is asked to do and what it reports. `communitylab_runner` speaks this as JSON. */

import type { GameData, ReplayData } from "./cell/output/board/data";
import type { NetworkData } from "./cell/output/network/data";

export type Language = "en" | "zh";

export interface RunRequest {
  /** The cell's stable id. A run that ends as "done" keeps its variables under it. */
  cell: string;
  code: string;
  /** The cell whose variables this run starts from a copy of. */
  continues: string | null;
  language: Language;
  /** The code changes none of the variables that it starts from, so it needs no copy of them. */
  readOnly?: boolean;
  /** It may have to give way, and then run again. */
  background?: boolean;
  /** For the variable `__script__`: this cell and those it continues, as a desktop's script. */
  script?: string;
}

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export interface Histogram {
  low: number;
  high: number;
  counts: number[];
}

/** What a run's variables say to its cell's controls, by the names that those ask for. */
export interface Offers {
  choices: Record<string, [label: string, value: Json][]>;
  if: Record<string, boolean>;
  histogram: Record<string, Histogram>;
}

/** Sizes are CSS pixels; the base64 PNG has more, for dense screens. */
interface Picture {
  width: number;
  height: number;
  alt: string;
}

export type FigureFormat = "png" | "svg" | "pdf";

export interface ColumnData {
  name: string;
  numeric: boolean;
  align: "left" | "right";
  /** In a numeric column, text stands for what JSON cannot hold: "inf", or a very long integer. */
  values: (string | number | null)[];
  /** How the values are written, where Python has chosen that. */
  text?: string[];
  /** Its values name the rows. */
  heading?: boolean;
  /** Too long for a table that cannot cut its cells short. */
  long?: boolean;
}

export interface TableData {
  columns: ColumnData[];
  /** How many rows Python has, which may be more than it sent. */
  rows: number;
}

/** Each line is a paragraph. */
export interface ProseData {
  text: string;
  copy: boolean;
}

/** A run's output, in order. */
export type OutputEvent =
  /** May hold `\r` and ANSI codes. */
  | { type: "text"; stream: "stdout" | "stderr"; text: string }
  /** Stands where the runner left text out of a flood. */
  | { type: "cut"; characters: number }
  | ({ type: "offers" } & Offers)
  | BlockEvent;

/** Output that arrives whole. Each kind has its renderer in `cell/output/renderers.ts`. */
export type BlockEvent =
  /** The `repr` of a value that has no richer form. */
  | { type: "value"; text: string }
  | ({ type: "prose" } & ProseData)
  /** What a check made of the answer to an exercise. */
  | { type: "verdict"; correct: boolean; headline: string; text: string }
  | ({ type: "table" } & TableData)
  | ({ type: "network" } & NetworkData)
  | ({ type: "replay" } & ReplayData)
  | ({ type: "game" } & GameData)
  /** An image in base64 that, unlike a figure, Python cannot draw in another format. */
  | ({ type: "picture"; mime: "image/png" | "image/svg+xml"; data: string } & Picture)
  | ({ type: "figure"; id: string; png: string } & Picture)
  | ({ type: "animation"; frames: string[]; intervalMs: number } & Picture)
  /** A file that the code wrote, in base64. */
  | { type: "file"; name: string; data: string }
  /** A remark of the runner's own, in the run's language. */
  | { type: "note"; text: string }
  /**
   * `line` counts from 1 in this cell's code; `hint` is advice in the run's language. `sentence` is
   * the message of an error that refuses a value.
   */
  | {
      type: "error";
      traceback: string;
      line: number | null;
      hint: string | null;
      sentence?: string;
    };

/** What a run is waiting for or doing. */
export type RunStatus =
  | { phase: "queued" }
  | { phase: "starting"; loadedBytes: number; totalBytes: number }
  /** Running code touched a package that loads on first use. */
  | { phase: "loading"; name: string; loadedBytes: number; totalBytes: number }
  | { phase: "running" };

export type DownloadProblem = "missing" | "changed" | "damaged" | "stalled" | "unreachable";

export type RunEnd =
  | { outcome: "done" }
  /** The code raised; an "error" event has told of it. */
  | { outcome: "error" }
  | { outcome: "stopped" }
  /** Python died or ran out of memory. The next run gets a new one. */
  | { outcome: "crashed"; cause: "memory" | "recursion" | "exit" | "other"; detail: string }
  /** `file` is what a reader would call it. Running again tries it again. */
  | { outcome: "download-failed"; file: string; problem: DownloadProblem };
