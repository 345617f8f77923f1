/** The steps of an app, which stand in its panel, and the views, which take turns on its stage. */

import type { Cell } from "../cell/cell";
import { button, h } from "../cell/dom";
import { cells } from "../cell/registry";

export class Part {
  readonly title: string;
  readonly cells: Cell[];
  readonly tab: HTMLButtonElement;
  /** The cell whose output came last. */
  private latest: Cell | undefined;
  private busy: Cell[] = [];

  /** `step` is the step that a view belongs to. */
  constructor(
    readonly element: HTMLElement,
    readonly step: Part | null,
    choose: (part: Part) => void,
  ) {
    this.title = element.querySelector("h2, h3")?.textContent ?? "";
    this.cells = cells().filter((cell) => element.contains(cell.element));
    this.tab = button("", () => choose(this));
    this.tab.append(h("span", {}, this.title));
  }

  /** A stand-in takes the place of the other cells from when it has output until they have newer. */
  get shownCells(): Cell[] {
    const standsIn = (cell?: Cell) => Boolean(cell?.element.hasAttribute("stand-in"));
    return this.cells.filter((cell) => standsIn(cell) === standsIn(this.latest));
  }

  update(): void {
    const isDone = ({ element }: Cell) => element.getAttribute("state") === "done";
    this.latest = this.busy.findLast((cell) => isDone(cell) && !cell.output.isEmpty) ?? this.latest;
    this.busy = this.cells.filter((cell) => cell.view.isBusy);
    const { shownCells } = this;
    for (const cell of this.cells) {
      cell.element.toggleAttribute("data-behind", !shownCells.includes(cell));
    }
  }

  get hasFailed(): boolean {
    return this.cells.some((cell) => cell.view.hasFailed);
  }

  /** Whether what this part shows depends on a cell of `other`. */
  continues(other: Part): boolean {
    return this.cells.some((cell) => cell.ancestors.some((each) => other.cells.includes(each)));
  }

  /** One button for the code of all its cells. */
  codeButton(name: string): HTMLButtonElement {
    const toggle = () => {
      const shown = !this.showsCode;
      for (const cell of this.cells) cell.form.showCode(shown);
    };
    return button(name, toggle, { class: "app-code" });
  }

  get showsCode(): boolean {
    return this.cells.some((cell) => cell.form.showsCode);
  }
}

export function readParts(app: HTMLElement, choose: (part: Part) => void) {
  const steps: Part[] = [];
  const views: Part[] = [];
  for (const element of app.querySelectorAll<HTMLElement>(":scope > section")) {
    if (element.matches(".app-step")) steps.push(new Part(element, null, choose));
    else views.push(new Part(element, steps.at(-1) ?? null, choose));
  }
  return { steps, views };
}
