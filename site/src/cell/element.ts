/** `<py-cell>`: the public face of a cell. docs/cell.md describes it. */

import { Cell } from "./cell";
import { followDrafts } from "./follow-drafts";
import { followLink } from "./links";
import { registry } from "./registry";

export class PyCell extends HTMLElement {
  #cell: Cell | undefined;

  connectedCallback(): void {
    this.#cell ??= new Cell(this);
    registry.add(this.#cell);
    followDrafts();
  }

  disconnectedCallback(): void {
    // A cell that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected || !this.#cell) return;
      this.#cell.stop();
      registry.delete(this.#cell);
      followLink();
    });
  }

  get code(): string {
    return this.#cell?.code ?? this.textContent;
  }

  set code(code: string) {
    if (this.#cell) this.#cell.source.editor.replace(code);
    else this.textContent = code;
  }

  /** Resolves when the run has ended, however it ended, and its output is in the page. */
  async run(): Promise<void> {
    // A page that runs its cells on loading must not thereby run the code of a link.
    if (navigator.userActivation?.isActive) await this.#cell?.run();
    else await this.#cell?.runUnlessHeld();
  }

  stop(): void {
    this.#cell?.stop();
  }
}
