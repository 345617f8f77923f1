/** The few things that a picture is made of, on a canvas or as SVG. Lengths are CSS pixels. */

import { svg } from "../../dom";

export interface Stroke {
  color: string;
  width: number;
  opacity?: number;
  dotted?: boolean;
}

export interface Lettering {
  size: number;
  color: string;
  bold?: boolean;
  /** The colour of an outline that sets the text off from what lies behind it. */
  halo?: string;
}

export interface Pen {
  /** Sets the look of the lines or discs that follow. */
  style(fill: string | null, stroke: Stroke | null): void;
  line(x1: number, y1: number, x2: number, y2: number): void;
  disc(x: number, y: number, radius: number): void;
  box(x: number, y: number, width: number, height: number, corner: number): void;
  /** `x` is the left end, and `y` the middle. */
  text(text: string, x: number, y: number, lettering: Lettering): void;
}

const FAMILY = 'Helvetica, Arial, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';
const HALO_WIDTH = 3;
const BASELINE = 0.35;

function font(size: number, bold = false): string {
  return `${bold ? 600 : 400} ${size}px ${FAMILY}`;
}

let ruler: CanvasRenderingContext2D | undefined;

export function textWidth(text: string, size: number, bold = false): number {
  ruler ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = font(size, bold);
  return ruler.measureText(text).width;
}

export class CanvasPen implements Pen {
  private readonly context: CanvasRenderingContext2D;
  private readonly leastRound: number;
  private fills = false;
  private strokes = false;

  /** Wipes the canvas, and gives it `density` pixels for each CSS pixel. */
  constructor(canvas: HTMLCanvasElement, width: number, height: number, density: number) {
    const across = Math.max(Math.round(width * density), 1);
    const down = Math.max(Math.round(height * density), 1);
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    this.leastRound = 1.7 / density;
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.context.setTransform(density, 0, 0, density, 0, 0);
    this.context.clearRect(0, 0, width + 1, height + 1);
  }

  style(fill: string | null, stroke: Stroke | null): void {
    const { context } = this;
    this.fills = fill !== null;
    this.strokes = stroke !== null;
    if (fill) context.fillStyle = fill;
    context.globalAlpha = stroke?.opacity ?? 1;
    if (!stroke) return;
    context.strokeStyle = stroke.color;
    context.lineWidth = stroke.width;
    context.setLineDash(stroke.dotted ? [2, 3] : []);
  }

  line(x1: number, y1: number, x2: number, y2: number): void {
    const { context } = this;
    context.beginPath();
    context.moveTo(x1, y1);
    context.lineTo(x2, y2);
    context.stroke();
  }

  disc(x: number, y: number, radius: number): void {
    if (radius < this.leastRound && !this.strokes) {
      // At this size a square of the same area looks the same, and is several times as quick.
      this.context.fillRect(x - 0.89 * radius, y - 0.89 * radius, 1.78 * radius, 1.78 * radius);
      return;
    }
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.finish();
  }

  box(x: number, y: number, width: number, height: number, corner: number): void {
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, corner);
    this.finish();
  }

  text(text: string, x: number, y: number, { size, color, bold, halo }: Lettering): void {
    const { context } = this;
    this.style(color, halo ? { color: halo, width: HALO_WIDTH } : null);
    context.font = font(size, bold);
    context.lineJoin = "round";
    if (halo) context.strokeText(text, x, y + BASELINE * size);
    context.fillText(text, x, y + BASELINE * size);
  }

  private finish(): void {
    if (this.fills) this.context.fill();
    if (this.strokes) this.context.stroke();
  }
}

export class SvgPen implements Pen {
  private readonly root: SVGElement;
  private group: SVGElement;

  constructor(width: number, height: number) {
    const viewBox = `0 0 ${width} ${height}`;
    this.root = this.group = svg("svg", { width, height, viewBox, "font-family": FAMILY });
  }

  style(fill: string | null, stroke: Stroke | null): void {
    this.group = svg("g", {
      fill: fill ?? "none",
      stroke: stroke?.color,
      "stroke-width": stroke?.width,
      "stroke-opacity": stroke?.opacity,
      "stroke-dasharray": stroke?.dotted ? "2 3" : undefined,
    });
    this.root.append(this.group);
  }

  line(x1: number, y1: number, x2: number, y2: number): void {
    this.group.append(svg("line", { x1, y1, x2, y2 }));
  }

  disc(cx: number, cy: number, r: number): void {
    this.group.append(svg("circle", { cx, cy, r }));
  }

  box(x: number, y: number, width: number, height: number, rx: number): void {
    this.group.append(svg("rect", { x, y, width, height, rx }));
  }

  text(text: string, x: number, y: number, { size, color, bold, halo }: Lettering): void {
    const place = { x, y: y + BASELINE * size, "font-size": size, "font-weight": bold ? 600 : 400 };
    // XML has no way to write these.
    const written = text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
    // The outline is a text of its own, since some editors of figures ignore `paint-order`.
    const outline = { stroke: halo, "stroke-width": HALO_WIDTH, "stroke-linejoin": "round" };
    if (halo) this.root.append(svg("text", { ...place, ...outline, fill: halo }, written));
    this.root.append(svg("text", { ...place, fill: color }, written));
  }

  toString(): string {
    return new XMLSerializer().serializeToString(this.root);
  }
}
