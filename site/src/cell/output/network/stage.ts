/** The picture that one moves around in. It paints what changed, and leaves scrolling alone. */

import { pointer, select } from "d3-selection";
import "d3-transition";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { button, h, named } from "../../dom";
import { type Box, boxAround, Camera, clamp, type Zoom } from "./camera";
import { paintLabels, type Rectangle, type Tag } from "./labels";
import { Layer } from "./layer";
import type { Say } from "./messages";
import { at, type Group, type Positions } from "./model";
import { type Look, type Part, paintEdges, paintNodes, paintPart } from "./picture";

export interface StageEvents {
  /** Null for the empty space between the nodes. */
  pick(target: number | Group | null): void;
  describe(node: number): (Node | string)[];
  /** Whether there is no page to scroll, so that the wheel and one finger are free. */
  ownsGestures(): boolean;
}

/** Layers with more nodes and edges than this are painted only once the camera rests. */
const MOST_LIVE_LOAD = 4000;
const REST_MS = 120;
const MOVE_MS = 450;
/** Nodes glide after a control has moved, and the result should be at rest in half a second. */
const GLIDE_MS = 300;
const MOST_HOVERED_EDGES = 300;
const KEY_STEP = 60;

export class Stage {
  readonly element = h("div", { class: "cl-stage" });
  camera: Camera;
  private readonly surface: HTMLElement;
  private readonly tip = h("div", { class: "cl-tip", hidden: true });
  private readonly hint = h("div", { class: "cl-gesture", "aria-hidden": "true" });
  private readonly gestures = zoom<HTMLElement, unknown>();
  private readonly observer = new ResizeObserver(() => this.resize());
  private whole: Box;
  private focus: Part | null = null;
  private hovered: number | null = null;
  private tags: Tag[] = [];
  private glide: { from: Positions; start: number | null } | null = null;
  private movedAt = -Infinity;
  private frame = 0;

  private readonly edges = new Layer((pen, camera) => {
    return paintEdges(pen, this.shown, this.look.whole, camera);
  });
  private readonly nodes = new Layer((pen, camera) => {
    paintNodes(pen, this.shown, this.look.whole, camera);
  });
  private readonly front = new Layer((pen, camera) => {
    if (this.focus) paintPart(pen, this.shown, this.focus, camera);
    const labels = paintLabels(pen, this.shown, this.focus, camera, this.covered());
    this.tags = labels.tags;
    this.surface.dataset.names = `${labels.names}`;
  });
  private readonly hover = new Layer((pen, camera) => {
    if (this.hovered === null) return;
    const { edges } = this.look.level;
    const centre = this.hovered;
    const around = edges.around(centre).slice(0, this.focus ? 0 : MOST_HOVERED_EDGES);
    const part = { nodes: [centre], edges: around, ringed: 1, centre };
    paintPart(pen, this.shown, part, camera);
  });
  private readonly layers = [this.edges, this.nodes, this.front, this.hover];
  /** `look`, with the nodes where they are on their way there. */
  private shown: Look;

  constructor(
    private look: Look,
    private readonly t: Say,
    private readonly events: StageEvents,
  ) {
    this.shown = look;
    this.whole = boxAround(look.network.bySize, look.positions, look.network.radii);
    this.camera = new Camera(0, 0, this.whole, zoomIdentity);
    const about = { role: "application", "aria-label": t("picture"), tabindex: 0 };
    this.surface = h("div", { class: "cl-surface", ...about }, ...this.layers.map((l) => l.canvas));
    const tools = h(
      "div",
      { class: "cl-zoom", "data-covers": true },
      button("", () => this.zoomBy(1.8), { "data-icon": "plus", ...named(t("zoomIn")) }),
      button("", () => this.zoomBy(1 / 1.8), { "data-icon": "minus", ...named(t("zoomOut")) }),
      button("", () => this.fit(), { "data-icon": "fit", ...named(t("fit")) }),
    );
    this.element.append(this.surface, tools, this.tip, this.hint);
    this.listen();
    this.show(look);
    this.observer.observe(this.surface);
  }

  show(look: Look): void {
    const { positions } = this.look;
    this.shown = this.look = look;
    if (look.positions !== positions) {
      this.whole = boxAround(look.network.bySize, look.positions, look.network.radii);
      this.glideFrom(positions);
      this.moveTo(zoomIdentity, 0);
    }
    this.edges.load = look.whole.edges.length;
    this.nodes.load = look.whole.nodes.length;
    this.setHovered(null);
    this.repaint(...this.layers);
  }

  setFocus(focus: Part | null): void {
    this.focus = focus;
    this.front.load = focus ? focus.nodes.length + focus.edges.length : 0;
    this.element.toggleAttribute("data-focus", focus !== null);
    this.repaint(this.front, this.hover);
  }

  /** Lets the nodes travel from where they were, so that the eye can follow them. */
  glideFrom(from: Positions): void {
    if (!isCalm() && this.look.network.size <= MOST_LIVE_LOAD) this.glide = { from, start: null };
  }

  /** Fills the picture with what is not hidden. */
  fit(): void {
    const { whole, network, positions } = this.look;
    const box = whole.nodes.length ? boxAround(whole.nodes, positions, network.radii) : this.whole;
    this.moveTo(this.camera.zoomOn(box, this.camera.scaleFor(box)));
  }

  /** Moves only if these nodes are out of sight, or too small to make out. */
  reveal(nodes: number[]): void {
    if (!nodes.length) return;
    const { camera, look } = this;
    const box = boxAround(nodes, look.positions, look.network.radii);
    const extent = Math.max(box.right - box.left, box.top - box.bottom);
    const legible = Math.min(18, 60 / extent);
    const whole = camera.scaleFor(this.whole);
    const scale = clamp(Math.max(camera.scale, legible), whole, camera.scaleFor(box));
    const isInSight =
      camera.sees(camera.x(box.left), camera.y(box.top), 0) &&
      camera.sees(camera.x(box.right), camera.y(box.bottom), 0);
    if (isInSight && scale < 1.5 * camera.scale) return;
    this.moveTo(scale < 1.2 * whole ? zoomIdentity : camera.zoomOn(box, scale));
  }

  moveTo({ k, x, y }: Zoom, duration = MOVE_MS): void {
    const target = zoomIdentity.translate(x, y).scale(k);
    const surface = select(this.surface);
    if (isCalm() || !duration) this.gestures.transform(surface, target);
    else this.gestures.transform(surface.transition().duration(duration), target);
  }

  dispose(): void {
    this.observer.disconnect();
    select(this.surface).interrupt().on(".zoom", null);
    cancelAnimationFrame(this.frame);
    for (const layer of this.layers) layer.dispose();
  }

  private zoomBy(factor: number): void {
    const surface = select(this.surface).transition();
    this.gestures.scaleBy(surface.duration(isCalm() ? 0 : 200), factor);
  }

  private listen(): void {
    const { surface } = this;
    this.gestures
      .filter((event) => this.takes(event))
      .extent(() => [
        [0, 0],
        [this.camera.width, this.camera.height],
      ])
      // A pinch on a trackpad comes as many small steps, and a wheel's notch as one of 100.
      .wheelDelta(({ deltaY, deltaMode, ctrlKey }: WheelEvent) =>
        clamp(-deltaY * (deltaMode ? 0.1 : ctrlKey ? 0.02 : 0.004), -0.4, 0.4),
      )
      .clickDistance(4)
      .on("zoom", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.camera = new Camera(this.camera.width, this.camera.height, this.whole, transform);
        this.movedAt = performance.now();
        surface.dataset.zoom = transform.k.toFixed(2);
        this.setHovered(null);
        this.repaint();
      });
    select(surface).call(this.gestures);
    surface.addEventListener("pointermove", (event) => {
      if (event.pointerType === "touch" || event.buttons) return;
      const target = this.targetAt(event);
      surface.toggleAttribute("data-over", target !== null);
      this.setHovered(typeof target === "number" ? target : null);
    });
    surface.addEventListener("pointerleave", () => this.setHovered(null));
    surface.addEventListener("click", (event) => this.events.pick(this.targetAt(event)));
    surface.addEventListener("pointercancel", ({ pointerType }) => {
      if (pointerType === "touch") this.showHint("twoFingers");
    });
    surface.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.press(event.key)) {
        event.preventDefault();
      }
    });
  }

  private takes(event: Event): boolean {
    if (event instanceof WheelEvent) {
      if (event.ctrlKey || event.metaKey || this.events.ownsGestures()) {
        event.preventDefault(); // Also at the end of the range, or the browser would zoom the page.
        return true;
      }
      this.showHint(/Mac|iP/.test(navigator.platform) ? "wheelApple" : "wheel");
      return false;
    }
    if (event instanceof MouseEvent) return !event.button;
    const isPinch = (event as TouchEvent).touches.length > 1;
    if (isPinch && event.cancelable) event.preventDefault();
    return isPinch || this.events.ownsGestures();
  }

  private press(key: string): boolean {
    const dx = Number(key === "ArrowLeft") - Number(key === "ArrowRight");
    const dy = Number(key === "ArrowUp") - Number(key === "ArrowDown");
    const { k, x, y } = this.camera.zoom;
    if (dx || dy) this.moveTo({ k, x: x + KEY_STEP * dx, y: y + KEY_STEP * dy }, 0);
    else if (key === "+" || key === "=") this.zoomBy(1.5);
    else if (key === "-") this.zoomBy(1 / 1.5);
    else if (key === "0") this.fit();
    else return false;
    return true;
  }

  private showHint(key: "wheel" | "wheelApple" | "twoFingers"): void {
    this.hint.textContent = this.t(key);
    for (const earlier of this.hint.getAnimations()) earlier.cancel();
    this.hint.animate({ opacity: [1, 1, 1, 0] }, 1600);
  }

  private targetAt(event: MouseEvent): number | Group | null {
    const [x, y] = pointer(event, this.surface);
    const isIn = (it: Rectangle) =>
      x >= it.x && x <= it.x + it.width && y >= it.y && y <= it.y + it.height;
    const tag = this.tags.find(isIn);
    if (tag) return tag.group;
    const { camera } = this;
    const { positions, network, whole } = this.look;
    let nearest: number | null = null;
    let least = (event as PointerEvent).pointerType === "touch" ? 14 : 5;
    for (const nodes of [this.focus?.nodes ?? [], whole.nodes]) {
      for (const node of nodes) {
        const dx = camera.x(at(positions.x, node)) - x;
        const dy = camera.y(at(positions.y, node)) - y;
        const gap = Math.sqrt(dx * dx + dy * dy) - camera.radius(at(network.radii, node));
        if (gap < least) [nearest, least] = [node, gap];
      }
      if (nearest !== null) break;
    }
    return nearest;
  }

  private setHovered(node: number | null): void {
    if (node === this.hovered) return;
    this.hovered = node;
    this.tip.hidden = node === null;
    this.repaint(this.hover);
    if (node === null) return;
    const { camera, look, tip } = this;
    tip.replaceChildren(...this.events.describe(node));
    const gap = camera.radius(at(look.network.radii, node)) + 8;
    const x = camera.x(at(look.positions.x, node)) - tip.offsetWidth / 2;
    const y = camera.y(at(look.positions.y, node));
    const top = y - gap - tip.offsetHeight;
    const left = clamp(x, 4, camera.width - tip.offsetWidth - 4);
    tip.style.translate = `${left}px ${top < 4 ? y + gap : top}px`;
  }

  /** Where buttons lie over the picture. */
  private covered(): Rectangle[] {
    return [...this.element.querySelectorAll<HTMLElement>("[data-covers]")].map((it) => ({
      x: it.offsetLeft,
      y: it.offsetTop,
      width: it.offsetWidth,
      height: it.offsetHeight,
    }));
  }

  /** The same place stays in the middle. */
  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.surface;
    const old = this.camera;
    if (!width || !height) return;
    const fresh = new Camera(width, height, this.whole, zoomIdentity);
    const x = (old.width / 2 - old.x(0)) / old.scale;
    const y = (old.y(0) - old.height / 2) / old.scale;
    const middle = { left: x, right: x, bottom: y, top: y };
    this.camera = fresh;
    this.gestures.scaleExtent([0.5, Math.max(4, 160 / fresh.scale)]).translateExtent([
      [-0.7 * width, -0.7 * height],
      [1.7 * width, 1.7 * height],
    ]);
    this.moveTo(old.width ? fresh.zoomOn(middle, fresh.scale * old.zoom.k) : old.zoom, 0);
    this.movedAt = -Infinity;
    for (const layer of this.layers) layer.invalidate();
    cancelAnimationFrame(this.frame);
    this.paint(performance.now());
  }

  private repaint(...changed: Layer[]): void {
    for (const layer of changed) layer.invalidate();
    this.element.setAttribute("aria-busy", "true");
    this.frame ||= requestAnimationFrame((now) => this.paint(now));
  }

  private paint(now: number): void {
    this.frame = 0;
    const { camera, edges } = this;
    if (!camera.width) return;
    this.stepGlide(now);
    const isMoving = now - this.movedAt < REST_MS;
    let load = 0;
    for (const layer of [this.hover, this.front, this.nodes, edges]) {
      if (!layer.isBehind(camera)) continue;
      const isHeavy = layer.load > MOST_LIVE_LOAD;
      if (isHeavy && isMoving && layer.stretch(camera)) continue;
      // The nodes answer first, and many edges follow from the next frame on.
      const waits = isHeavy && layer === edges && (load > 0 || this.glide !== null);
      if (layer === edges) edges.canvas.hidden = waits && this.glide !== null;
      if (!waits) layer.advance(camera);
      load += layer.load;
    }
    if (this.glide || this.layers.some((layer) => layer.isBehind(camera))) this.repaint();
    else this.element.removeAttribute("aria-busy");
  }

  private stepGlide(now: number): void {
    if (!this.glide) return;
    this.glide.start ??= now;
    const { from, start } = this.glide;
    const left = (1 - Math.min((now - start) / GLIDE_MS, 1)) ** 3;
    const { name, x, y } = this.look.positions;
    const between = (to: typeof x, old: typeof x) =>
      Float32Array.from(to, (end, node) => end + left * (at(old, node) - end));
    this.shown = {
      ...this.look,
      positions: { name, x: between(x, from.x), y: between(y, from.y) },
    };
    if (!left) this.glide = null;
    for (const layer of this.layers) layer.invalidate();
  }
}

function isCalm(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
