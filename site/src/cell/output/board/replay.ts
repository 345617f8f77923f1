/** A run, step by step, as the `replay.py` of `detection/` or `bisection/` records and words it. */

import { translator as cellTranslator } from "../../core/messages";
import { button, h, setText, svg } from "../../dom";
import { at } from "../network/model";
import { stepper } from "../player";
import type { Renderer } from "../renderer";
import { Board } from "./board";
import type { ReplayData, Step } from "./data";
import { translator } from "./messages";

const MOVE_MS = 650;
/** A step that is no move has more to read. */
const STAGE_MS = 2600;

export const replay: Renderer<ReplayData> = ({ graphs, palette, steps }, { language }) => {
  const t = translator(language);
  const board = new Board(graphs, palette);
  board.element.role = "img";
  board.element.ariaLabel = t("network");
  const [stage, score] = [h("b"), h("b", { class: "cl-score" })];
  const caption = h("div", { class: "cl-said", role: "status" });
  const curve = qualityCurve(steps);
  let nextStage = 0;

  function show(index: number): void {
    const step = at(steps, index);
    board.show(step.graph, step);
    curve.point(index);
    setText(stage, step.stage);
    setText(score, step.score);
    setText(caption, step.text);
    nextStage = endOfStage(steps, index);
  }

  const film = {
    length: steps.length,
    show,
    duration: (index: number) => (!at(steps, index).ringed?.length && index ? STAGE_MS : MOVE_MS),
  };
  const player = stepper(film, cellTranslator(language));
  const skip = button(t("nextStage"), () => player.seek(nextStage), { class: "cl-quiet" });
  const element = h(
    "div",
    { class: "cl-replay" },
    h("div", { class: "cl-headline" }, stage, score),
    caption,
    board.element,
    h("div", { class: "cl-course" }, curve.element, skip),
    player.element,
  );
  return { element };
};

/** The last step of this stage, where its outcome is seen; from there, that of the next. */
function endOfStage(steps: Step[], index: number): number {
  const next = steps[index + 1];
  if (!next) return 0;
  const after = steps.findIndex(({ stage }, place) => place > index && stage !== next.stage);
  return (after < 0 ? steps.length : after) - 1;
}

function qualityCurve(steps: Step[]) {
  const qualities = steps.map(({ quality }) => quality);
  const [low, high] = [Math.min(...qualities), Math.max(...qualities)];
  const depths = qualities.map((q) => (high - q) / (high - low || 1));
  const points = depths.map((depth, index) => `${index},${depth}`);
  const merges = steps.flatMap(({ graph }, x) =>
    x && graph !== at(steps, x - 1).graph ? [svg("line", { x1: x, x2: x, y1: 0, y2: 1 })] : [],
  );
  const [past, now] = [svg("polyline", { class: "cl-past" }), svg("circle", { r: 4.5 })];
  const view = { viewBox: `0 0 ${steps.length - 1} 1`, preserveAspectRatio: "none" };
  const stretched = svg(
    "svg",
    view,
    ...merges,
    svg("polyline", { points: points.join(" ") }),
    past,
  );
  return {
    element: svg("svg", { "aria-hidden": "true" }, stretched, now),
    point(index: number): void {
      past.setAttribute("points", points.slice(0, index + 1).join(" "));
      now.setAttribute("cx", `${(100 * index) / (steps.length - 1)}%`);
      now.setAttribute("cy", `${100 * at(depths, index)}%`);
    },
  };
}
