/** What a renderer of one kind of output is given, and what it gives back. */

import type { Language } from "../../events";

export interface Context {
  language: Language;
  /** Names the files that are saved from this output. */
  name: string;
}

export interface Rendered {
  element: HTMLElement;
  /** Until it resolves, recorded output keeps its still form. */
  ready?: Promise<unknown>;
  /** Called when the output is replaced. */
  dispose?(): void;
}

export type Renderer<Event> = (event: Event, context: Context) => Rendered;
