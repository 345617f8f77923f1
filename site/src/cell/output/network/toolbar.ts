/** The row above the picture: search, colour, what to hide, and full screen. */

import { button, h } from "../../dom";
import type { Say } from "./messages";
import type { Level } from "./model";
import { SearchBox } from "./search-box";
import { type Controller, columnsOf } from "./view";

export class Toolbar {
  readonly element: HTMLElement;
  private readonly colors = h("select");
  private readonly hides = h("input", { type: "checkbox" });
  private readonly hidesLabel: HTMLElement;
  private readonly full = button("", () => this.setFull(!this.root.hasAttribute("data-full")));
  private listed: Level | null = null;

  constructor(
    private readonly view: Controller,
    private readonly t: Say,
    private readonly root: HTMLElement,
  ) {
    const { colors, hides } = this;
    const { positions } = view.network;
    const axes = h("select", {}, ...positions.map(({ name }) => h("option", {}, name)));
    colors.addEventListener("change", () => view.choose({ colorBy: colors.value }));
    hides.addEventListener("change", () => view.choose({ hidesUncertain: hides.checked }));
    axes.addEventListener("change", () => view.choose({ positions: axes.selectedIndex }));
    root.addEventListener("fullscreenchange", () => this.mark(root.matches(":fullscreen")));
    this.hidesLabel = h("label", { title: t("hideUncertainHelp") }, hides, t("hideUncertain"));
    this.element = h(
      "div",
      { class: "cl-network-bar" },
      new SearchBox(view, t).element,
      h("label", {}, t("colorBy"), colors),
      positions.length > 1 ? h("label", {}, t("seenAs"), axes) : "",
      this.hidesLabel,
      this.full,
    );
    this.mark(false);
  }

  update(): void {
    const { level, network, choices, look } = this.view;
    if (level !== this.listed) {
      this.listed = level;
      this.colors.replaceChildren(
        h("option", { value: "" }, this.t("byCommunity")),
        ...columnsOf(network, level).map(({ key, name }) => h("option", { value: key }, name)),
      );
    }
    this.colors.value = look.byCommunity ? "" : choices.colorBy;
    this.hides.checked = choices.hidesUncertain;
    this.hidesLabel.hidden = !level.agreement;
  }

  /** Where the browser will not give the screen, as on an iPhone, it fills the window. */
  setFull(isFull: boolean): void {
    this.mark(isFull);
    if (isFull) this.root.requestFullscreen?.().catch(() => {});
    else if (this.root.matches(":fullscreen")) document.exitFullscreen();
  }

  private mark(isFull: boolean): void {
    this.root.toggleAttribute("data-full", isFull);
    this.full.dataset.icon = isFull ? "close" : "full";
    this.full.title = this.t(isFull ? "leaveFullScreen" : "fullScreen");
    this.full.setAttribute("aria-label", this.full.title);
  }
}
