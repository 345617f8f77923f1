/** Steps through an animation's frames. It never starts by itself. */

import type { Translate } from "../core/messages";
import { button, h, named } from "../dom";

export interface Film {
  length: number;
  show(index: number): void;
  /** How many milliseconds a frame stays. */
  duration(index: number): number;
  /** The reader has begun to watch. */
  prepare?(): void;
  /** Until the frame has arrived, the film waits; it skips nothing. */
  isLoading?(): boolean;
}

export function stepper(film: Film, t: Translate) {
  const last = film.length - 1;
  const scrubber = h("input", {
    type: "range",
    min: 1,
    max: last + 1,
    value: 1,
    ...named(t("frame")),
  });
  const counter = h("span", { class: "cl-counter", "aria-hidden": "true" });
  const toggle = button("", () => (timer ? pause() : play()));
  let index = 0;
  let timer = 0;

  function show(wanted: number): void {
    index = Math.max(0, Math.min(last, wanted));
    film.show(index);
    scrubber.valueAsNumber = index + 1;
    counter.textContent = `${index + 1} / ${last + 1}`;
  }

  function label(action: "play" | "pause"): void {
    toggle.dataset.icon = action;
    toggle.ariaLabel = toggle.title = t(action);
  }

  function pause(): void {
    clearTimeout(timer);
    timer = 0;
    label("play");
  }

  function play(): void {
    film.prepare?.();
    if (index === last) show(0);
    label("pause");
    timer = window.setTimeout(advance, film.duration(index));
  }

  function advance(): void {
    if (!film.isLoading?.()) show(index + 1);
    if (index === last || !toggle.isConnected) pause();
    else timer = window.setTimeout(advance, film.duration(index));
  }

  function seek(wanted: number): void {
    film.prepare?.();
    pause();
    show(wanted);
  }

  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber - 1));
  label("play");
  show(0);
  const element = h(
    "div",
    { class: "cl-player" },
    toggle,
    button("", () => seek(index - 1), { "data-icon": "previous", ...named(t("previousFrame")) }),
    button("", () => seek(index + 1), { "data-icon": "next", ...named(t("nextFrame")) }),
    scrubber,
    counter,
  );
  return { element, seek };
}

/** The controls for an image whose frames lie at these addresses. */
export function player(
  image: HTMLImageElement,
  frames: string[],
  intervalMs: number,
  t: Translate,
): HTMLElement {
  const preloaded: HTMLImageElement[] = [];
  const film: Film = {
    length: frames.length,
    show(index) {
      image.src = frames[index] ?? "";
    },
    duration: () => intervalMs,
    prepare() {
      if (!preloaded.length) preloaded.push(...frames.map((src) => h("img", { src })));
    },
    isLoading: () => !image.complete,
  };
  return stepper(film, t).element;
}
