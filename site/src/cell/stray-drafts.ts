/** Shows the drafts whose cell, or whose whole lesson, is gone. */

import { type Translate, translator } from "./core/messages";
import { button, h, languageOf } from "./dom";
import { draftsUnder, type KeptDraft, SITE_PREFIX } from "./drafts";
import { copyText } from "./transfer";

export class StrayDrafts {
  readonly element = h("details", { class: "cl-strays", hidden: true });
  private shown = "";

  constructor(
    private readonly t: Translate,
    private readonly title: "straysOfPage" | "straysOfSite",
  ) {}

  show(drafts: KeptDraft[]): void {
    const { t, element } = this;
    if (JSON.stringify(drafts) === this.shown) return;
    this.shown = JSON.stringify(drafts);
    element.hidden = !drafts.length;
    element.replaceChildren();
    if (!drafts.length) return;
    const summary = h("summary", {}, t(this.title, { count: drafts.length }));
    element.append(summary, ...drafts.map((draft) => this.entry(draft)));
  }

  private entry({ key, ...stored }: KeptDraft): HTMLElement {
    const { t } = this;
    const code = h("pre", { tabindex: 0 }, stored.code);
    const said = h("small", { role: "status" });
    const copy = button(t("copy"), async () => {
      said.textContent = t((await copyText(stored.code)) ? "copied" : "copyFailed");
    });
    const discard = button(t("discard"), () => {
      const isDiscarded = code.toggleAttribute("hidden");
      if (isDiscarded) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(stored));
      copy.hidden = isDiscarded;
      discard.textContent = t(isDiscarded ? "undo" : "discard");
      said.textContent = isDiscarded ? t("discarded") : "";
    });
    return h("div", {}, code, h("div", { class: "cl-stray-buttons" }, copy, discard, said));
  }
}

/** `<py-stray-drafts lessons="…">`: the drafts of every lesson that is not listed. */
export class StrayDraftsOfSite extends HTMLElement {
  connectedCallback(): void {
    const lessons = this.getAttribute("lessons")?.split(" ") ?? [];
    const strays = draftsUnder(SITE_PREFIX).filter(({ key }) => {
      const lesson = /^([^/]+)\/[^/]+$/.exec(key.slice(SITE_PREFIX.length))?.[1];
      return lesson && !lessons.includes(lesson);
    });
    const list = new StrayDrafts(translator(languageOf(this)), "straysOfSite");
    list.show(strays);
    this.replaceChildren(list.element);
  }
}
