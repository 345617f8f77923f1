/** One of the stage's canvases. If it is slow to paint, it is stretched while the camera moves. */

import { h } from "../../dom";
import type { Camera } from "./camera";
import { CanvasPen, type Pen } from "./pens";

const MOST_DENSITY = 2;

export class Layer {
  readonly canvas = h("canvas", { "aria-hidden": "true" });
  /** How many nodes and edges it holds. */
  load = 0;
  private paintedWith: Camera | null = null;
  private rest: Iterator<void> | null = null;

  constructor(private readonly paint: (pen: Pen, camera: Camera) => Iterator<void> | undefined) {}

  invalidate(): void {
    this.paintedWith = null;
  }

  /** Whether it has more to do before it shows what this camera sees. */
  isBehind(camera: Camera): boolean {
    return this.paintedWith !== camera || this.rest !== null;
  }

  /** Paints, or goes on painting. */
  advance(camera: Camera): void {
    if (this.paintedWith !== camera) {
      const density = Math.min(devicePixelRatio, MOST_DENSITY);
      const pen = new CanvasPen(this.canvas, camera.width, camera.height, density);
      this.paintedWith = camera;
      this.canvas.style.transform = "";
      this.rest = this.paint(pen, camera) ?? null;
    }
    if (this.rest?.next().done) this.rest = null;
  }

  /** Moves what it has painted to where this camera would have it. False if it has nothing. */
  stretch(camera: Camera): boolean {
    const old = this.paintedWith;
    if (!old) return false;
    const factor = camera.scale / old.scale;
    const [x, y] = [camera.x(0) - factor * old.x(0), camera.y(0) - factor * old.y(0)];
    this.canvas.style.transform = `translate(${x}px, ${y}px) scale(${factor})`;
    return true;
  }

  dispose(): void {
    // Safari frees the pixels of a canvas only late, and has little room for them.
    this.canvas.width = this.canvas.height = 0;
    this.rest = null;
  }
}
