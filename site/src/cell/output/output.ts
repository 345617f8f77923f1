/** A cell's output area: what was recorded at build time, then what each run reports. */

import type { BlockEvent, FigureFormat, Offers, OutputEvent } from "../../events";
import { type Translate, translator } from "../core/messages";
import type { Staleness } from "../core/provenance";
import { button, h, named, setText } from "../dom";
import { player } from "./player";
import { fetchWhenNear, recordedEvent } from "./recorded";
import type { Context, Rendered } from "./renderer";
import { render } from "./renderers";
import { TextBlock } from "./text";

export interface Figure {
  /** Python's name for it; null in recorded output. */
  id: string | null;
  image: HTMLImageElement;
}

const FIGURE_FORMATS: FigureFormat[] = ["png", "svg", "pdf"];

export class Output {
  readonly element: HTMLElement;
  /** The still figures of the output that is shown, in order. */
  figures: Figure[] = [];
  private readonly caption = h("div", { class: "cl-caption" });
  private readonly content: HTMLElement;
  private readonly t: Translate;
  private text: TextBlock | null = null;
  private prompt: HTMLElement | null = null;
  /** The note of a cut, while only text has followed it. */
  private cut: { note: HTMLElement; count: number } | null = null;
  /** The earlier output, while it stands in for a run that has shown nothing yet. */
  private previous: Element[] | null = null;
  private readonly rendered = new Map<Element, Rendered>();

  constructor(
    recorded: HTMLElement | null,
    private readonly context: Context,
    private readonly handlers: {
      saveFigure(index: number, format: FigureFormat): void;
      /** The current run's output has taken the place of the earlier one. */
      replaced(): void;
      offered(offers: Offers): void;
    },
  ) {
    this.t = translator(context.language);
    this.content = recorded ?? h("div", { "data-output": true });
    this.element = h("div", { class: "cl-output" }, this.caption, this.content);
    this.adoptRecording();
  }

  get isEmpty(): boolean {
    return !this.content.childElementCount;
  }

  mark(staleness: Staleness): void {
    const isRecorded = this.content.hasAttribute("data-recorded");
    const fresh = isRecorded ? "recorded" : "output";
    setText(this.caption, this.t(staleness ? `stale-${staleness}` : fresh));
    this.content.toggleAttribute("data-stale", staleness !== null);
  }

  begin(): void {
    this.end({ keepPrevious: true });
    this.previous = [...this.content.children];
    for (const block of this.previous) block.classList.add("cl-previous");
    // The page below holds still while the output is rebuilt.
    this.content.style.minHeight = `${this.content.offsetHeight}px`;
  }

  add(event: OutputEvent): void {
    if (event.type === "offers") this.handlers.offered(event);
    else if (event.type === "text") {
      if (!isProgressBar(event)) this.replacePrevious();
      if (!this.text) {
        this.text = new TextBlock({ language: this.context.language, showEnd: this.cut !== null });
        this.content.insertBefore(this.keep(this.text), this.previous?.[0] ?? null);
      }
      this.text.write(event.stream, event.text);
    } else if (event.type === "cut") {
      this.replacePrevious();
      this.addCut(event.characters);
    } else {
      this.replacePrevious();
      this.closeText();
      this.content.append(this.block(event));
      this.cut = null;
    }
  }

  /** Asks the reader for a line of text. */
  ask(prompt: string): Promise<string> {
    this.replacePrevious();
    this.text?.flush();
    const field = h("input", { type: "text", autocomplete: "off", autocapitalize: "off" });
    const form = h(
      "form",
      { class: "cl-prompt" },
      h("label", {}, h("span", {}, prompt.trim() ? prompt : this.t("answer")), field),
      h("button", {}, this.t("send")),
    );
    this.prompt = form;
    this.content.append(form);
    field.focus();
    return new Promise((resolve) => {
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        event.stopPropagation();
        form.remove();
        resolve(field.value);
      });
    });
  }

  /** With `keepPrevious`, a run that showed nothing leaves the earlier output as it was. */
  end({ keepPrevious }: { keepPrevious: boolean }): void {
    if (!keepPrevious) this.replacePrevious();
    if (this.previous) this.remove(this.text?.element);
    for (const block of this.previous ?? []) block.classList.remove("cl-previous");
    this.previous = null;
    this.closeText();
    this.cut = null;
    this.prompt?.remove();
    this.content.style.minHeight = "";
  }

  private replacePrevious(): void {
    if (!this.previous) return;
    for (const block of this.previous) this.remove(block);
    this.previous = null;
    this.figures = [];
    this.content.removeAttribute("data-recorded");
    this.handlers.replaced();
  }

  /** A long flood is cut again and again. The page keeps its start, one note and its latest end. */
  private addCut(characters: number): void {
    if (this.cut) {
      this.cut.count += this.text?.size ?? 0;
      this.remove(this.text?.element);
      this.text = null;
    } else {
      this.closeText();
      const note = this.content.appendChild(this.block({ type: "note", text: "" }));
      this.cut = { note, count: 0 };
    }
    this.cut.count += characters;
    this.cut.note.textContent = this.t("cut", { count: this.cut.count.toLocaleString("en") });
  }

  private closeText(): void {
    this.text?.flush();
    if (this.text?.element.hidden) this.remove(this.text.element);
    this.text = null;
  }

  private block(event: BlockEvent): HTMLElement {
    const element = this.keep(render(event, this.context));
    const image = event.type === "figure" && element.querySelector("img");
    if (image) element.append(this.saveButtons({ id: event.id, image }));
    return element;
  }

  private keep(rendered: Rendered): HTMLElement {
    this.rendered.set(rendered.element, rendered);
    return rendered.element;
  }

  private remove(block: Element | undefined): void {
    if (!block) return;
    block.remove();
    this.rendered.get(block)?.dispose?.();
    this.rendered.delete(block);
  }

  private saveButtons(figure: Figure): HTMLElement {
    const index = this.figures.push(figure) - 1;
    const buttons = FIGURE_FORMATS.map((format) =>
      button(format.toUpperCase(), () => this.handlers.saveFigure(index, format), {
        class: "cl-quiet",
        ...named(this.t("saveFigure", { format: format.toUpperCase() })),
      }),
    );
    return h("div", { class: "cl-actions", "data-icon": "download" }, ...buttons);
  }

  /** Gives recorded output to the same renderers as a run's. */
  private adoptRecording(): void {
    const blocks = [...this.content.children] as HTMLElement[];
    this.content.replaceChildren();
    for (const block of blocks) {
      const event = recordedEvent(block);
      if (event) {
        this.add(event);
        continue;
      }
      this.closeText();
      this.content.append(block);
      const { frames, interval, src } = block.dataset;
      const image = block.querySelector("img");
      // Where the file cannot be had, as in a page opened from a disk, the still form stays.
      if (src) this.replaceStill(block, src).catch(() => {});
      else if (image && frames) {
        block.append(player(image, JSON.parse(frames), Number(interval), this.t));
      } else if (image && block.matches("figure"))
        block.append(this.saveButtons({ id: null, image }));
    }
    this.closeText();
  }

  private async replaceStill(still: HTMLElement, url: string): Promise<void> {
    const rendered = render(await fetchWhenNear(still, url), this.context);
    const element = this.keep(rendered);
    try {
      await rendered.ready;
      // A run that has begun since is about to replace it anyway.
      if (still.parentNode && !this.previous) still.replaceWith(element);
    } finally {
      if (!element.parentNode) this.remove(element);
    }
  }
}

/** A bar is no result yet, so it is shown above the earlier output instead of replacing it. */
function isProgressBar({ stream, text }: { stream: string; text: string }): boolean {
  return stream === "stderr" && (!text.trim() || /^\n*(\r|.\[A)/.test(text));
}
