/** Shows at which edges a box has more to scroll to, since a phone draws no scroll bar at rest. */

import { h } from "../dom";

export class ScrollSigns {
  /** Holds the scroller, and names those edges in `data-more`. */
  readonly element: HTMLElement;
  private readonly observer = new ResizeObserver(() => this.update());

  constructor(
    private readonly scroller: HTMLElement,
    content: HTMLElement,
  ) {
    this.element = h("div", { class: "cl-scroll" }, scroller);
    scroller.addEventListener("scroll", () => this.update(), { passive: true });
    this.observer.observe(scroller);
    this.observer.observe(content);
  }

  dispose(): void {
    this.observer.disconnect();
  }

  private update(): void {
    const { scrollLeft, scrollWidth, clientWidth, scrollTop, scrollHeight, clientHeight } =
      this.scroller;
    const edges = [
      scrollLeft > 1 && "left",
      scrollLeft + clientWidth < scrollWidth - 1 && "right",
      scrollTop + clientHeight < scrollHeight - 2 && "below",
    ];
    this.element.dataset.more = edges.filter(Boolean).join(" ");
  }
}
