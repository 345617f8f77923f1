/** Moving nodes between communities by hand. It needs no Python: `teaching/game.py` sends Q's terms. */

import { button, h, named, setText } from "../../dom";
import { inkOn } from "../network/colors";
import { at } from "../network/model";
import type { Context } from "../renderer";
import { Board, plainColors } from "./board";
import type { GameData, Terms } from "./data";
import { translator } from "./messages";

const ROUNDING = 1e-9;
/** Where the rival's mark stands on the bar. */
const MARK_SHARE = 0.85;
const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function modularity({ edges, loops, masses, resolution }: Terms, labels: number[]): number {
  const totals: number[] = [];
  labels.forEach((label, node) => {
    totals[label] = (totals[label] ?? 0) + at(masses, node);
  });
  const inside = edges.reduce((sum, [a, b, w]) => sum + (labels[a] === labels[b] ? w : 0), loops);
  return inside - resolution * totals.reduce((sum, total) => sum + total ** 2, 0);
}

function written(value: number, plus = ""): string {
  return (value < -ROUNDING ? "−" : plus) + Math.abs(value).toFixed(4);
}

export class Game {
  readonly element: HTMLElement;
  private readonly t;
  private readonly board: Board;
  private readonly mark: number;
  private readonly score = h("b", { class: "cl-score" });
  private readonly standing = h("span");
  private readonly bar = h("span");
  private readonly said = h("div", { class: "cl-said" });
  private readonly swatches: HTMLButtonElement[];
  private readonly undoButton: HTMLButtonElement;
  private readonly earlier: number[][] = [];
  private labels: number[];
  private brush = 0;
  private node = -1;

  constructor(
    private readonly data: GameData,
    { language }: Context,
  ) {
    const t = translator(language);
    this.t = t;
    this.labels = data.start;
    this.mark = modularity(data.terms, data.rival);
    this.board = new Board([data.graph], data.palette);
    this.swatches = plainColors(data.palette).map((color, label) => {
      const name = named(t("community", { number: label + 1 }));
      const swatch = button(`${label + 1}`, () => this.choose(label), name);
      Object.assign(swatch.style, { backgroundColor: color, color: inkOn(color) });
      return swatch;
    });
    this.undoButton = button(t("undo"), () => this.undo());
    const field = h(
      "div",
      { class: "cl-field", role: "application", tabindex: 0, "aria-label": t("keys") },
      this.board.element,
    );
    field.addEventListener("click", (event) => this.move(this.board.nodeAt(event), this.brush));
    field.addEventListener("keydown", (event) => this.press(event) && event.preventDefault());
    field.addEventListener("focus", () => field.matches(":focus-visible") && this.say(t("keys")));
    const mark = h("span", { class: "cl-mark" }, t("mark", { mark: written(this.mark) }));
    mark.style.right = `${100 - 100 * MARK_SHARE}%`;
    const swatches = { class: "cl-swatches", role: "group", "aria-label": t("moveTo") };
    this.element = h(
      "div",
      { class: "cl-game" },
      h(
        "div",
        { role: "status" },
        h("div", { class: "cl-headline" }, this.score, this.standing),
        h("div", { class: "cl-meter" }, this.bar, mark),
        this.said,
      ),
      field,
      h(
        "div",
        { class: "cl-moves" },
        h("div", swatches, t("moveTo"), ...this.swatches),
        h(
          "div",
          {},
          this.undoButton,
          button(t("restart"), () => this.play(data.start, t("howTo"))),
          button(t("takeRival"), () => this.play(data.rival, t("tookRival"))),
        ),
      ),
    );
    // An empty community, so that the first tap does something wherever it lands.
    this.choose(Math.min(Math.max(...data.start) + 1, data.palette.length - 1));
    this.update(t("howTo"));
  }

  private choose(label: number): void {
    this.brush = label;
    this.swatches.forEach((swatch, each) => {
      swatch.ariaPressed = String(each === label);
    });
  }

  /** Tells whether the key was one of the game's. */
  private press({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const count = this.labels.length;
    const step = ARROWS[key];
    if (ctrlKey || metaKey || altKey) {
      if (key === "z") this.undo();
      return key === "z";
    }
    if (step) {
      this.node = (Math.max(this.node, -step, -1) + step + count) % count;
      this.board.mark(this.node);
      this.say(this.t("at", this.about(this.node)));
      return true;
    }
    if (/^[1-9]$/.test(key) && Number(key) <= this.swatches.length) this.choose(Number(key) - 1);
    else if (key !== "Enter" && key !== " ") return false;
    this.move(this.node < 0 ? null : this.node, this.brush);
    return true;
  }

  private move(node: number | null, label: number): void {
    if (node === null) return;
    this.node = node;
    if (this.labels[node] === label) this.say(this.t("already", this.about(node)));
    else {
      const moved = this.labels.map((own, each) => (each === node ? label : own));
      const { terms } = this.data;
      const gain = written(modularity(terms, moved) - modularity(terms, this.labels), "+");
      this.play(moved, this.t("moved", { ...this.about(node), number: label + 1, gain }));
    }
    this.board.mark(node);
  }

  private about(node: number) {
    return { node: at(this.data.graph.names, node), number: at(this.labels, node) + 1 };
  }

  private play(labels: number[], said: string): void {
    if (labels !== this.labels) this.earlier.push(this.labels);
    this.labels = labels;
    this.update(said);
  }

  private undo(): void {
    this.labels = this.earlier.pop() ?? this.labels;
    this.update(this.t("howTo"));
  }

  private update(said: string): void {
    const q = modularity(this.data.terms, this.labels);
    const gap = this.mark - q;
    const standing = gap > ROUNDING ? "behind" : gap < -ROUNDING ? "ahead" : "level";
    this.board.show(0, { colors: this.labels });
    this.element.dataset.standing = standing;
    const share = MARK_SHARE * (1 - gap / (Math.abs(this.mark) || 1));
    this.bar.style.width = `${100 * Math.min(1, Math.max(0, share))}%`;
    // Not `disabled`, which would drop the keyboard's focus at the last undo.
    this.undoButton.ariaDisabled = String(!this.earlier.length);
    setText(this.score, `Q = ${written(q)}`);
    setText(this.standing, this.t(standing, { gap: written(gap) }));
    this.say(said);
  }

  private say(text: string): void {
    setText(this.said, text);
  }
}
