/** Where layout units lie on the screen. */

import { at, type Numbers, type Positions } from "./model";

export interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** A magnification, and then a shift in pixels. */
export interface Zoom {
  k: number;
  x: number;
  y: number;
}

const MOST_PIXELS_PER_UNIT = 80;
const LEAST_RADIUS = 1.1;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function boxAround(nodes: Iterable<number>, { x, y }: Positions, radii: Numbers): Box {
  const box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
  for (const node of nodes) {
    const radius = at(radii, node);
    box.left = Math.min(box.left, at(x, node) - radius);
    box.right = Math.max(box.right, at(x, node) + radius);
    box.bottom = Math.min(box.bottom, at(y, node) - radius);
    box.top = Math.max(box.top, at(y, node) + radius);
  }
  return box;
}

export class Camera {
  /** Pixels for a layout unit. */
  readonly scale: number;
  private readonly originX: number;
  private readonly originY: number;
  private readonly radiusScale: number;

  /** Without any zoom, `whole` fills the picture. */
  constructor(
    readonly width: number,
    readonly height: number,
    whole: Box,
    readonly zoom: Zoom,
  ) {
    const fitted = this.scaleFor(whole);
    this.scale = fitted * zoom.k;
    this.originX = zoom.x + zoom.k * (width / 2 - (fitted * (whole.left + whole.right)) / 2);
    this.originY = zoom.y + zoom.k * (height / 2 + (fitted * (whole.bottom + whole.top)) / 2);
    // Nodes grow less than the space between them, which makes room for names.
    this.radiusScale = Math.min(this.scale, 30 * (this.scale / 30) ** 0.75);
  }

  x(x: number): number {
    return this.originX + this.scale * x;
  }

  y(y: number): number {
    return this.originY - this.scale * y;
  }

  radius(radius: number): number {
    return Math.max(radius * this.radiusScale, LEAST_RADIUS);
  }

  sees(x: number, y: number, margin: number): boolean {
    return x > -margin && y > -margin && x < this.width + margin && y < this.height + margin;
  }

  /** The scale at which a box fills the picture. */
  scaleFor({ left, right, bottom, top }: Box): number {
    const margin = clamp(this.width / 20, 14, 32);
    const across = Math.max(this.width - 2 * margin, 1) / (right - left);
    return Math.min(across, Math.max(this.height - 52, 1) / (top - bottom), MOST_PIXELS_PER_UNIT);
  }

  /** The zoom that has the middle of a box in the middle, at this scale. */
  zoomOn({ left, right, bottom, top }: Box, scale: number): Zoom {
    const factor = scale / this.scale;
    return {
      k: this.zoom.k * factor,
      x: this.width / 2 - factor * (this.x((left + right) / 2) - this.zoom.x),
      y: this.height / 2 - factor * (this.y((bottom + top) / 2) - this.zoom.y),
    };
  }
}
