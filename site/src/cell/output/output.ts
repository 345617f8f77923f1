/** A cell's output area: what was recorded at build time, then what each run reports. */

import { toUint8Array } from "js-base64";
import type { FigureFormat, OutputEvent } from "../../events";
import { type Translate, translator } from "../core/messages";
import type { Staleness } from "../core/provenance";
import { button, formatBytes, h, named, setText } from "../dom";
import { downloadUrl } from "../transfer";
import { player } from "./player";
import type { Context } from "./renderer";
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

  constructor(
    recorded: HTMLElement | null,
    context: Context,
    private readonly handlers: {
      saveFigure(index: number, format: FigureFormat): void;
      /** The current run's output has taken the place of the earlier one. */
      replaced(): void;
    },
  ) {
    this.t = translator(context.language);
    this.content = recorded ?? h("div", { "data-output": true });
    this.element = h("div", { class: "cl-output" }, this.caption, this.content);
    this.adoptRecording();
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
    if (event.type === "text") {
      if (!isProgressBar(event)) this.replacePrevious();
      if (!this.text) {
        this.text = new TextBlock({ showEnd: this.cut !== null });
        this.content.insertBefore(this.text.element, this.previous?.[0] ?? null);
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
    if (this.previous) this.text?.element.remove();
    for (const block of this.previous ?? []) block.classList.remove("cl-previous");
    this.previous = null;
    this.closeText();
    this.cut = null;
    this.prompt?.remove();
    this.content.style.minHeight = "";
  }

  private replacePrevious(): void {
    if (!this.previous) return;
    for (const block of this.previous) {
      if (block instanceof HTMLAnchorElement) URL.revokeObjectURL(block.href);
      block.remove();
    }
    this.previous = null;
    this.figures = [];
    this.content.removeAttribute("data-recorded");
    this.handlers.replaced();
  }

  /** A long flood is cut again and again. The page keeps its start, one note and its latest end. */
  private addCut(characters: number): void {
    if (this.cut) {
      this.cut.count += this.text?.size ?? 0;
      this.text?.discard();
      this.text = null;
    } else {
      this.closeText();
      this.cut = { note: this.content.appendChild(noteBlock("")), count: 0 };
    }
    this.cut.count += characters;
    this.cut.note.textContent = this.t("cut", { count: this.cut.count.toLocaleString("en") });
  }

  private closeText(): void {
    this.text?.flush();
    if (this.text?.element.hidden) this.text.element.remove();
    this.text = null;
  }

  private block(event: Exclude<OutputEvent, { type: "text" | "cut" }>): HTMLElement {
    switch (event.type) {
      case "value":
        return valueBlock(event.text);
      case "note":
        return noteBlock(event.text);
      case "error":
        return h(
          "div",
          { class: "cl-error" },
          event.traceback && h("pre", { "data-stream": "error", tabindex: 0 }, event.traceback),
          event.hint ? h("div", { class: "cl-hint" }, event.hint) : "",
        );
      case "file": {
        const data = toUint8Array(event.data) as Uint8Array<ArrayBuffer>;
        const link = {
          class: "cl-file",
          "data-icon": "download",
          href: downloadUrl(data),
          download: event.name,
        };
        return h("a", link, event.name, " ", h("small", {}, formatBytes(data.length)));
      }
      case "figure": {
        const { width, height, alt, id, png } = event;
        const image = h("img", { src: pngUrl(png), width, height, alt });
        return h("figure", {}, image, this.saveButtons({ id, image }));
      }
      case "animation": {
        const { width, height, alt, frames, intervalMs } = event;
        const image = h("img", { width, height, alt });
        return h("figure", {}, image, player(image, frames.map(pngUrl), intervalMs, this.t));
      }
    }
  }

  private saveButtons(figure: Figure): HTMLElement {
    const index = this.figures.push(figure) - 1;
    const buttons = FIGURE_FORMATS.map((format) =>
      button(format.toUpperCase(), () => this.handlers.saveFigure(index, format), {
        class: "cl-quiet",
        ...named(this.t("saveFigure", { format: format.toUpperCase() })),
      }),
    );
    return h("div", { class: "cl-save", "data-icon": "download" }, ...buttons);
  }

  /** Makes recorded output look and act like a run's. */
  private adoptRecording(): void {
    const blocks = [...this.content.children] as HTMLElement[];
    this.content.replaceChildren();
    for (const block of blocks) {
      const { stream, frames, interval } = block.dataset;
      const image = block.querySelector("img");
      if (stream === "stdout" || stream === "stderr") {
        this.add({ type: "text", stream, text: `${block.textContent.replace(/\n$/, "")}\n` });
        continue;
      }
      this.closeText();
      if (stream === "value") {
        this.content.append(valueBlock(block.textContent));
        continue;
      }
      if (image && frames)
        block.append(player(image, JSON.parse(frames), Number(interval), this.t));
      else if (image) block.append(this.saveButtons({ id: null, image }));
      this.content.append(block);
    }
    this.closeText();
  }
}

function valueBlock(text: string): HTMLElement {
  const block = new TextBlock({ showEnd: false });
  block.write("stdout", text);
  block.flush();
  block.element.dataset.stream = "value";
  return block.element;
}

function noteBlock(text: string): HTMLElement {
  return h("pre", { "data-stream": "note" }, text);
}

function pngUrl(base64: string): string {
  return `data:image/png;base64,${base64}`;
}

/** A bar is no result yet, so it is shown above the earlier output instead of replacing it. */
function isProgressBar({ stream, text }: { stream: string; text: string }): boolean {
  return stream === "stderr" && (!text.trim() || /^\n*(\r|.\[A)/.test(text));
}
