/** Shows a stretch of stdout and stderr. */

import type { Language } from "../../events";
import { append, type Span, type Stream, Terminal } from "../core/terminal";
import { button, h } from "../dom";
import { translator } from "./messages";
import type { Rendered } from "./renderer";
import { ScrollSigns } from "./scroll-signs";

/** Lines are drawn in groups, so that new text redraws only the last group. */
const GROUP_LINES = 200;
/** Groups past this many are laid out only when they are scrolled to. */
const EAGER_GROUPS = 25;
/** A group with more changes of colour is drawn without them, to keep the page responsive. */
const MAX_GROUP_SPANS = 4000;

const WIDE_RUN = /([\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60]+)/;
/** More text than this in one piece is not worth aligning. */
const MAX_ALIGNED_LENGTH = 30_000;

/** Marks Chinese characters, for the stylesheet to make each exactly two columns wide. */
function inColumns(text: string): (Node | string)[] {
  if (text.length > MAX_ALIGNED_LENGTH) return [text];
  return text
    .split(WIDE_RUN)
    .map((part, index) => (index % 2 ? h("span", { class: "cl-wide" }, part) : part));
}

export class TextBlock implements Rendered {
  readonly element = h("div", { class: "cl-printed", "data-kind": "text", hidden: true });
  private readonly groups = h("span", { class: "cl-lines" });
  private readonly scroller = h("pre", { class: "cl-text", tabindex: 0 }, this.groups);
  private readonly signs = new ScrollSigns(this.scroller, this.groups);
  /** How many characters were written. */
  size = 0;
  private readonly terminal = new Terminal();
  private pendingFrame = 0;

  /** A long block first shows its start, or with `showEnd` its end. */
  constructor(
    private readonly options: { language: Language; showEnd: boolean; stream?: "value" },
  ) {
    if (options.stream) this.scroller.dataset.stream = options.stream;
    // Only the reader knows whether these lines are sentences or columns.
    const toggle = () => {
      wrap.ariaPressed = String(this.element.toggleAttribute("data-wrap"));
    };
    const name = translator(options.language)("wrap");
    const wrap = button("", toggle, {
      class: "cl-quiet",
      "aria-label": name,
      "aria-pressed": "false",
    });
    this.element.append(this.signs.element, h("div", { class: "cl-actions" }, wrap));
  }

  write(stream: Stream, text: string): void {
    this.size += text.length;
    this.terminal.write(stream, text);
    this.pendingFrame ||= requestAnimationFrame(() => this.draw());
  }

  /** Draws now what would wait for the next frame. */
  flush(): void {
    if (this.pendingFrame) this.draw();
  }

  dispose(): void {
    cancelAnimationFrame(this.pendingFrame);
    this.signs.dispose();
  }

  private draw(): void {
    cancelAnimationFrame(this.pendingFrame);
    this.pendingFrame = 0;
    const { element, scroller, groups } = this;
    const { lines } = this.terminal;
    const wasAtEnd = element.hidden
      ? this.options.showEnd
      : scroller.scrollTop + scroller.clientHeight >= scroller.scrollHeight - 4;
    // A progress bar that has cleared itself leaves spaces behind.
    const count = lines.findLastIndex((line) => line.some(({ text }) => text.trim())) + 1;

    const changed = Math.floor(Math.min(this.terminal.takeChanges(), count) / GROUP_LINES);
    const firstGroup = Math.max(0, Math.min(changed, groups.childElementCount - 1));
    while (groups.children[firstGroup]) groups.lastElementChild?.remove();
    for (let index = firstGroup; index * GROUP_LINES < count; index++) {
      const end = Math.min(count, (index + 1) * GROUP_LINES);
      const isLazy = index >= EAGER_GROUPS && end < count;
      const spans = joinLines(lines.slice(index * GROUP_LINES, end));
      groups.append(h("span", { "data-lazy": isLazy }, ...spans.map(drawSpan)));
    }
    element.hidden = count === 0;
    if (wasAtEnd) scroller.scrollTop = scroller.scrollHeight;
  }
}

function joinLines(lines: Span[][]): Span[] {
  const lineEnd = (line: Span[]): Span => ({
    stream: line.at(-1)?.stream ?? "stdout",
    style: null,
    text: "\n",
  });
  const spans = lines.flatMap((line) => [...line, lineEnd(line)]).reduce(append, []);
  if (spans.length <= MAX_GROUP_SPANS) return spans;
  return [{ stream: "stdout", style: null, text: spans.map(({ text }) => text).join("") }];
}

function drawSpan({ text, stream, style }: Span): HTMLElement {
  const element = h("span", { "data-stream": stream }, ...inColumns(text));
  if (!style) return element;
  const { foreground, background, decorations } = style;
  element.dataset.ansi = [...decorations, foreground && "ink", background && "paper"].join(" ");
  if (foreground) element.style.setProperty("--cl-ansi-ink", `rgb(${foreground})`);
  if (background) element.style.setProperty("--cl-ansi-paper", `rgb(${background})`);
  return element;
}
