/** A threshold that slides along the histogram of the values it cuts. */

import type { Histogram } from "../../events";
import { readNumber } from "../core/syntax";
import { h } from "../dom";
import type { Field, FieldHost } from "../fields";
import { translator } from "./messages";

export function withHistogram(
  box: Field,
  { low, high, counts }: Histogram,
  host: FieldHost,
): Field {
  const decimals = 2 - Math.round(Math.log10(high - low));
  const step = 10 ** -decimals;
  const written = (value: number) =>
    String(Number(value.toFixed(Math.min(99, Math.max(0, decimals)))));
  const most = Math.max(...counts);
  const bars = counts.map((count) => {
    const bar = h("span");
    bar.style.height = count ? `max(2px, ${(100 * count) / most}%)` : "0";
    return bar;
  });
  const slider = h("input", {
    type: "range",
    min: written(Math.floor(low / step) * step),
    max: high,
    step: written(step),
    "aria-label": translator(host.language)("histogram"),
  });
  slider.addEventListener("input", () => host.write(written(slider.valueAsNumber)));
  slider.addEventListener("change", () => host.commit());
  const ends = [low, high].map((end) => h("small", {}, written(end)));
  const plot = h(
    "div",
    {},
    h("div", { class: "cl-bars", "aria-hidden": "true" }, ...bars),
    slider,
    h("div", { class: "cl-ends" }, ...ends),
  );
  return {
    element: h("div", { class: "cl-histogram" }, plot, box.element),
    show(source) {
      box.show(source);
      const threshold = readNumber(source) ?? low;
      slider.valueAsNumber = threshold;
      bars.forEach((bar, index) => {
        const end = low + ((index + 1) / bars.length) * (high - low);
        bar.toggleAttribute("data-cut", end < threshold);
      });
    },
  };
}
