/** A reader's edits to one cell, kept in storage. docs/cell.md gives the format. */

import type { Language } from "../../events";
import type { Place } from "./placement";
import { translateEdit } from "./translation";

export type DraftStorage = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** The text that edits start from. */
interface Base {
  base: string;
  language: Language;
}

export interface StoredDraft extends Base {
  version: 1 | 2;
  code: string;
  /** Since version 2. */
  place?: Place;
}

/** Where a cell's draft is kept, and what it is to remember of the page. */
export interface Home {
  key: string;
  place?: Place;
}

export function parseDraft(text: string | null): StoredDraft | null {
  try {
    const stored = JSON.parse(text ?? "null");
    return typeof stored?.code === "string" && typeof stored.base === "string" ? stored : null;
  } catch {
    return null;
  }
}

export class Draft {
  private home: Home;
  /** What the edits were made from, while that is an older text than the page's. */
  private olderBase: Base | null = null;

  /** `storage` is a function because a browser that forbids storage throws on any access. */
  constructor(
    private readonly storage: () => DraftStorage,
    private readonly findHome: () => Home,
    readonly original: string,
    private readonly language: Language,
  ) {
    this.home = findHome();
  }

  /** Whether the lesson has changed under the edits, and the reader has yet to choose. */
  get lessonUpdated(): boolean {
    return this.olderBase !== null;
  }

  /** The code to show. */
  load(): string {
    this.home = this.findHome();
    this.olderBase = null;
    const stored = this.read();
    if (!stored) return this.original;
    const { code, base, language } = stored;
    if (base === this.original || code === this.original) return code;
    const translated = language === this.language ? null : translateEdit(code, base, this.original);
    if (translated === null) this.olderBase = { base, language };
    return translated ?? code;
  }

  /** Returns false if storage is full or forbidden. */
  save(code: string): boolean {
    const { key, place } = this.home;
    try {
      if (code === this.original) {
        this.olderBase = null;
        this.storage().removeItem(key);
      } else {
        const base = this.olderBase ?? { base: this.original, language: this.language };
        const stored: StoredDraft = { version: 2, code, ...base, place };
        this.storage().setItem(key, JSON.stringify(stored));
      }
      return true;
    } catch {
      return false;
    }
  }

  /** From the next save on, the edits count as made from the page's text. */
  declineUpdate(): void {
    this.olderBase = null;
  }

  private read(): StoredDraft | null {
    try {
      return parseDraft(this.storage().getItem(this.home.key));
    } catch {
      return null;
    }
  }
}
