/** The steps of an app, which stand in its panel, and the views, which take turns on its stage. */

import type { Cell } from "../cell/cell";
import { button, h } from "../cell/dom";
import { cells } from "../cell/registry";

export class Part {
  readonly title: string;
  readonly cells: Cell[];
  readonly tab: HTMLButtonElement;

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
