/** Controls whose choices come from the cell's last run. */

import type { Offers } from "../../events";
import { writeLiteral } from "../core/literals";
import { type Choice, sameValue } from "../core/parameters";
import { leadingList, readString } from "../core/syntax";
import { button, h } from "../dom";
import type { Field, FieldHost } from "../fields";

export function choicesFrom(offers: Offers, name: string): Choice[] {
  const offered = offers.choices[name] ?? [];
  return offered.map(([label, value]) => ({ label: String(label), source: writeLiteral(value) }));
}

/** All choices at once. A label's second line is its small print. `other` takes any other value. */
export function choiceButtons(choices: Choice[], host: FieldHost, other?: Field): Field {
  const buttons = choices.map(({ label, source }) => {
    const [name = "", ...details] = label.split("\n");
    const element = button(name, () => {
      host.write(source);
      host.commit();
    });
    if (details.length) element.append(" ", h("small", {}, details.join(" ")));
    return element;
  });
  const group = { class: "cl-choices", role: "group", "aria-labelledby": `${host.id}-label` };
  return {
    element: h("div", group, ...buttons, other?.element ?? ""),
    show(source) {
      buttons.forEach((element, index) => {
        element.ariaPressed = String(sameValue(choices[index]?.source ?? "", source));
      });
      other?.show(source);
    },
  };
}

/** A list of the ticked choices, or None while all of them are. */
export function choiceTicks(choices: Choice[], host: FieldHost): Field {
  const boxes = choices.map(({ source }) => h("input", { type: "checkbox", value: source }));
  const labels = boxes.map((box, index) => h("label", {}, box, choices[index]?.label ?? ""));
  const group = { class: "cl-ticks", role: "group", "aria-labelledby": `${host.id}-label` };
  const element = h("div", group, ...labels);
  element.addEventListener("change", () => {
    const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
    host.write(ticked.length === boxes.length ? "None" : `[${ticked.join(", ")}]`);
    host.commit();
  });
  return {
    element,
    show(source) {
      const items = leadingList(source)?.items ?? (readString(source) === null ? null : [source]);
      for (const box of boxes) {
        box.checked = items?.some((item) => sameValue(item, box.value)) ?? true;
      }
    },
  };
}
