/** The current view as a figure for a paper: on white, with its key below. */

import type { Camera } from "./camera";
import { mixed } from "./colors";
import { paintLabels, shortened } from "./labels";
import { counted, type Say, titleOf, written } from "./messages";
import { CanvasPen, type Pen, SvgPen, textWidth } from "./pens";
import { type Look, type Part, paintEdges, paintNodes, paintPart } from "./picture";

interface KeyEntry {
  text: string;
  /** One for a dot, several for a ramp, none for plain text. */
  colors: string[];
}

const PNG_DENSITY = 3;
const MOST_IN_KEY = 16;
const LINE = 20;
const MARGIN = 14;
const RAMP_STEP = 3;

export async function figure(
  format: "png" | "svg",
  look: Look,
  focus: Part | null,
  camera: Camera,
  t: Say,
): Promise<BlobPart> {
  const { paper, ink } = look.theme;
  const { width } = camera;
  const key = placed(keyOf(look, focus, t), width);
  const height = camera.height + (key.at(-1)?.y ?? -LINE) + 1.5 * LINE;
  const canvas = document.createElement("canvas");
  const pen: Pen =
    format === "svg"
      ? new SvgPen(width, height)
      : new CanvasPen(canvas, width, height, PNG_DENSITY);
  pen.style(paper, null);
  pen.box(0, 0, width, height, 0);
  const behind = focus ? dimmed(pen, paper) : pen;
  Array.from(paintEdges(behind, look, look.whole, camera));
  paintNodes(behind, look, look.whole, camera);
  if (focus) paintPart(pen, look, focus, camera);
  paintLabels(pen, look, focus, camera, []);

  pen.style(paper, null);
  pen.box(0, camera.height, width, height - camera.height, 0);
  for (const { text, colors, x, y } of key) {
    const middle = camera.height + y + 0.7 * LINE;
    colors.forEach((color, step) => {
      pen.style(color, null);
      if (colors.length === 1) pen.disc(x + 5, middle, 5);
      else pen.box(x + step * RAMP_STEP, middle - 5, RAMP_STEP + 0.5, 10, 0);
    });
    pen.text(text, x + markWidth(colors), middle, { size: 12, color: ink });
  }
  if (format === "svg") return `${pen}`;
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}

/** A pen that draws as the page shows what is not selected. */
function dimmed(pen: Pen, paper: string): Pen {
  const pale = (color: string) => mixed(color, paper, 0.8);
  const style: Pen["style"] = (fill, stroke) =>
    pen.style(fill && pale(fill), stroke && { ...stroke, color: pale(stroke.color) });
  return {
    style,
    line: pen.line.bind(pen),
    disc: pen.disc.bind(pen),
    box: pen.box.bind(pen),
    text: pen.text.bind(pen),
  };
}

function keyOf(look: Look, focus: Part | null, t: Say): KeyEntry[] {
  const { level, coloring, whole, network } = look;
  const { key } = coloring;
  const plain = (text: string): KeyEntry => ({ text, colors: [] });
  let entries: KeyEntry[];
  if (!key) {
    const groups = level.shares((focus ?? whole).nodes).map(([group]) => group);
    entries = groups.map((group) => ({
      text: `${shortened(titleOf(group, t))} (n = ${counted(group.members.length)})`,
      colors: coloring.palette.slice(group.row, group.row + 1),
    }));
    if (network.levels.length > 1) entries.unshift(plain(level.data.heading));
  } else if ("colors" in key) {
    const from = plain(`${key.name}:  ${written(key.low)}`);
    entries = [from, { text: written(key.high), colors: key.colors }];
  } else {
    const dots = key.entries.map(({ text, color }) => ({
      text: shortened(text ?? t("otherValues")),
      colors: [color],
    }));
    entries = [plain(`${key.name}:`), ...dots];
  }
  const left = entries.splice(MOST_IN_KEY).length;
  const counts = { shown: counted(whole.edges.length), count: counted(level.edges.count) };
  const notes = [
    left > 0 && t("more", { count: counted(left) }),
    whole.nodes.some(look.isFaded) && t("faded"),
    Array.from(whole.edges).some((edge) => level.edges.weight(edge) < 0) && t("negative"),
    whole.edges.length < level.edges.count && t("drawnShort", counts),
  ];
  return [...entries, ...notes.flatMap((text) => (text ? [plain(text)] : []))];
}

function markWidth(colors: string[]): number {
  return colors.length > 1 ? colors.length * RAMP_STEP + 14 : 14 * colors.length;
}

/** In lines, like words. */
function placed(entries: KeyEntry[], width: number) {
  let [x, y] = [MARGIN, 0];
  return entries.map((entry) => {
    const own = markWidth(entry.colors) + textWidth(entry.text, 12);
    if (x > MARGIN && x + own > width - MARGIN) [x, y] = [MARGIN, y + LINE];
    const place = { ...entry, x, y };
    x += own + MARGIN;
    return place;
  });
}
