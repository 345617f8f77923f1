/** One control with its label. Its field changes with what the last run offered. */

import type { Offers } from "../../events";
import { readStrings } from "../core/literals";
import { type Choice, type Parameter, sameValue } from "../core/parameters";
import { h, uniqueId } from "../dom";
import { createField, type Field, type FieldHost } from "../fields";
import { withHistogram } from "./histogram";
import { translator } from "./messages";
import { choiceButtons, choicesFrom, choiceTicks } from "./offered";

export const NO_OFFERS: Offers = { choices: {}, if: {}, histogram: {} };

export class Row {
  readonly element = h("div", { class: "cl-control" });
  field: Field;
  private readonly host: FieldHost;
  private choices: Choice[] = [];
  private offered = "";

  constructor(
    public parameter: Parameter,
    host: Omit<FieldHost, "id">,
  ) {
    const { name, label, control } = parameter;
    const id = uniqueId();
    this.host = { ...host, id };
    this.field = createField(control, this.host);
    const words = label ? [" ", h("span", {}, label)] : [];
    const caption = h("label", { for: id, id: `${id}-label` }, h("code", {}, name), ...words);
    this.element.dataset.type = control.type;
    this.element.append(caption, this.field.element);
  }

  /** The names of its files, or the first line of its choice. */
  get summary(): string {
    const { source } = this.parameter;
    if (this.field.setFiles) return readStrings(source).join(", ");
    const chosen = this.choices.find((choice) => sameValue(choice.source, source));
    return chosen?.label.split("\n")[0] ?? "";
  }

  /** A control that does not apply is absent, unless it holds a value of the reader's. */
  show(parameter: Parameter, offers: Offers, isOriginal: boolean): void {
    const { options, control, source } = parameter;
    this.parameter = parameter;
    if (options.choices) this.choices = choicesFrom(offers, options.choices);
    else this.choices = control.type === "choice" ? control.choices : [];
    const histogram = offers.histogram[options.histogram ?? ""];
    const offered = JSON.stringify([this.choices, histogram]);
    if (offered !== this.offered && (options.choices || options.buttons || options.histogram)) {
      this.offered = offered;
      this.replaceField(...this.fieldFor(histogram));
    }
    const hasNoChoice = Boolean(options.choices) && !this.choices.length && !this.takesNumber;
    this.element.hidden = isOriginal && (hasNoChoice || (!!options.if && !offers.if[options.if]));
    this.field.show(source);
  }

  private get takesNumber(): boolean {
    return /number|integer/.test(this.parameter.control.type);
  }

  private fieldFor(histogram: Offers["histogram"][string] | undefined): [string, Field] {
    const { choices, host } = this;
    const { control, options } = this.parameter;
    if (options.histogram) {
      const box = createField(control, host);
      return histogram ? ["histogram", withHistogram(box, histogram, host)] : [control.type, box];
    }
    if (options.multiple) return ["ticks", choiceTicks(choices, host)];
    if (this.takesNumber) {
      const box = createField(control, { ...host, hint: translator(host.language)("otherValue") });
      return ["buttons", choiceButtons(choices, host, box)];
    }
    if (options.buttons) return ["buttons", choiceButtons(choices, host)];
    return ["choice", createField({ type: "choice", choices, open: false, raw: true }, host)];
  }

  private replaceField(type: string, field: Field): void {
    const focused = document.activeElement;
    const kind = this.field.element.contains(focused) && focused?.localName;
    const old = this.field.element;
    this.field = field;
    this.element.dataset.type = type;
    old.replaceWith(field.element);
    field.show(this.parameter.source);
    if (!kind) return;
    const pressed = field.element.querySelector<HTMLElement>(`${kind}[aria-pressed="true"]`);
    (pressed ?? field.element.querySelector<HTMLElement>(kind))?.focus({ preventScroll: true });
  }
}
