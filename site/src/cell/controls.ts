/** The controls for a cell's `# @param` lines. They hold no state: the code is the only truth. */

import type { Translate } from "./core/messages";
import { findParameters, type Parameter } from "./core/parameters";
import { h, uniqueId } from "./dom";
import { createField, type Field, type FieldHost } from "./fields";

export interface ControlsHost extends Pick<FieldHost, "commit" | "addFiles"> {
  code(): string;
  replaceRange(from: number, to: number, source: string): void;
}

export class Controls {
  readonly element: HTMLElement;
  private fields: Field[] = [];
  private layout = "";

  constructor(
    private readonly t: Translate,
    private readonly host: ControlsHost,
  ) {
    this.element = h("div", { class: "cl-controls", role: "group", "aria-label": t("parameters") });
  }

  update(): void {
    const parameters = findParameters(this.host.code());
    // Controls are rebuilt only when they differ in more than value: one may be in the reader's hand.
    const layout = JSON.stringify(
      parameters.map((each) => [each.name, each.label, each.title, each.control]),
    );
    if (layout !== this.layout) {
      this.layout = layout;
      this.element.replaceChildren();
      this.element.hidden = !parameters.length;
      this.fields = parameters.map((parameter, index) => this.addField(parameter, index));
    }
    for (const [index, { source }] of parameters.entries()) this.fields[index]?.show(source);
  }

  /** The file control under `target`, or else the first. */
  fileField(target: Node | null): Field | undefined {
    const fields = this.fields.filter((field) => field.setFile);
    return fields.find((field) => field.element.parentElement?.contains(target)) ?? fields[0];
  }

  private addField({ name, label, title, control }: Parameter, index: number): Field {
    const { host } = this;
    const id = uniqueId();
    const field = createField(control, {
      id,
      t: this.t,
      commit: host.commit,
      addFiles: host.addFiles,
      write(source) {
        const parameter = findParameters(host.code())[index];
        if (parameter && parameter.source !== source) {
          host.replaceRange(parameter.from, parameter.to, source);
        }
      },
    });
    const caption = h("label", { for: id }, h("code", {}, name), label ? ` ${label}` : "");
    if (title) this.element.append(h("div", { class: "cl-title" }, title));
    this.element.append(
      h("div", { class: "cl-control", "data-type": control.type }, caption, field.element),
    );
    return field;
  }
}
