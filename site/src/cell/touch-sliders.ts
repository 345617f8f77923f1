/**
 * A browser moves a slider as soon as a finger lands on it, even if the finger goes on to scroll.
 * Here its events wait until the finger has shown what it is after.
 */

/** How far a finger moves sideways before it counts as dragging. */
const DRAG_PIXELS = 8;

export function letSlidersScroll(root: HTMLElement): void {
  let touch: { slider: HTMLInputElement; value: string; x: number; scrolls: boolean } | null = null;
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => root.addEventListener(type, listener, { capture: true, passive: true });

  const release = () => {
    const { slider, value } = touch ?? {};
    touch = null;
    if (slider?.value !== value) slider?.dispatchEvent(new Event("input", { bubbles: true }));
  };

  listen("pointerdown", ({ target, pointerType, clientX }) => {
    const isSlider = target instanceof HTMLInputElement && target.type === "range";
    const isTouched = isSlider && pointerType !== "mouse";
    touch = isTouched ? { slider: target, value: target.value, x: clientX, scrolls: false } : null;
  });
  listen("pointermove", ({ clientX }) => {
    if (touch && !touch.scrolls && Math.abs(clientX - touch.x) > DRAG_PIXELS) release();
  });
  listen("pointerup", () => {
    if (!touch?.scrolls) release();
  });
  // The browser has taken the gesture over.
  listen("pointercancel", () => {
    if (!touch) return;
    touch.scrolls = true;
    touch.slider.value = touch.value;
  });
  // The slider's own `change` comes after this, in the same task.
  listen("touchend", () => {
    const ended = touch;
    setTimeout(() => {
      if (touch === ended) touch = null;
    });
  });
  for (const type of ["input", "change"] as const) {
    listen(type, (event) => {
      if (event.target !== touch?.slider) return;
      event.stopPropagation();
      if (touch.scrolls) touch.slider.value = touch.value;
    });
  }
}
