/** Names on the picture: as many as there is room for, and more the closer one looks. */

import { type Camera, clamp } from "./camera";
import { inkOn, mixed } from "./colors";
import { UNASSIGNED } from "./data";
import { at, type Group, type Positions } from "./model";
import { type Pen, textWidth } from "./pens";
import { fillOf, LEAST_RINGED_RADIUS, type Look, type Part } from "./picture";

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Tag extends Rectangle {
  group: Group;
}

const MOST_TAGS = 40;
const TAG_SIZE = 11.5;
const TAG_HEIGHT = 17;
const ALL_NAMED_UP_TO = 130;

export function shortened(name: string, longest = 30): string {
  const letters = [...name.replace(/\s+/g, " ")];
  return letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : letters.join("");
}

/** The places that are taken. */
export class Room {
  constructor(
    private readonly camera: Camera,
    private readonly taken: Rectangle[],
  ) {}

  reserve(place: Rectangle): void {
    this.taken.push(place);
  }

  /** Takes the first free place above, below or beside a disc. */
  claim(cx: number, cy: number, radius: number, width: number, height: number) {
    const places = [
      [cx - width / 2, cy - radius - height],
      [cx + radius, cy - height / 2],
      [cx - width / 2, cy + radius],
      [cx - radius - width, cy - height / 2],
    ] as const;
    for (const [x, y] of places) {
      if (!this.camera.sees(x, y, -1) || !this.camera.sees(x + width, y + height, -1)) continue;
      const hits = (it: Rectangle) =>
        x < it.x + it.width && it.x < x + width && y < it.y + it.height && it.y < y + height;
      if (this.taken.some(hits)) continue;
      this.reserve({ x, y, width, height });
      return { x, y, width, height };
    }
    return null;
  }
}

/** The middle of a group's nodes, and the distance from it within which most of them lie. */
function crowdOf({ members }: Group, { x, y }: Positions) {
  const step = Math.ceil(members.length / 200);
  const quantile = (share: number, value: (node: number) => number) => {
    const values = new Float64Array(Math.ceil(members.length / step));
    for (let index = 0; index < values.length; index++)
      values[index] = value(at(members, index * step));
    return at(values.sort(), Math.floor(share * values.length));
  };
  const cx = quantile(0.5, (node) => at(x, node));
  const cy = quantile(0.5, (node) => at(y, node));
  return {
    cx,
    cy,
    spread: quantile(0.6, (node) => Math.hypot(at(x, node) - cx, at(y, node) - cy)),
  };
}

/** A tag at the rim of each large community that lies together. */
export function paintTags(pen: Pen, look: Look, groups: Group[], camera: Camera, room: Room) {
  const most = clamp((camera.width * camera.height) / 11_000, 10, MOST_TAGS);
  const tags: Tag[] = [];
  // The largest communities show their names too, until names would cover the picture.
  let roomForNames = 0.06 * camera.width * camera.height;
  const longest = groups.length === 1 ? 48 : clamp(camera.width / 26, 18, 44);
  for (const group of groups) {
    if (tags.length >= most) break;
    const { members, label } = group;
    if (label === UNASSIGNED || Math.sqrt(members.length) * camera.scale < 14) continue;
    const { cx, cy, spread } = crowdOf(group, look.positions);
    if (spread > Math.sqrt(members.length) || !camera.sees(camera.x(cx), camera.y(cy), 0)) continue;
    const number = `${label + 1}`;
    const badge = textWidth(number, TAG_SIZE, true) + 9;
    const name = shortened(group.name, longest);
    const named = name && roomForNames > 0 ? badge + textWidth(name, TAG_SIZE, true) + 6 : badge;
    const rim = 1.25 * spread * camera.scale + camera.radius(0.3);
    const claim = (width: number, distance: number) =>
      room.claim(camera.x(cx), camera.y(cy), distance, width, TAG_HEIGHT);
    const place = claim(named, rim) ?? claim(named, rim / 2) ?? claim(badge, rim);
    if (!place) continue;
    const { paper, ink } = look.theme;
    const color = at(look.coloring.palette, group.row);
    const middle = place.y + TAG_HEIGHT / 2;
    const lettering = { size: TAG_SIZE, bold: true };
    pen.style(color, { color: paper, width: 1.2 });
    pen.box(place.x, place.y, badge, TAG_HEIGHT, 4);
    pen.text(number, place.x + 4.5, middle, { ...lettering, color: inkOn(color) });
    if (place.width > badge) {
      const tinted = mixed(color, ink, 0.45);
      pen.text(name, place.x + badge + 3, middle, { ...lettering, color: tinted, halo: paper });
      roomForNames -= place.width * TAG_HEIGHT;
    }
    tags.push({ ...place, group });
  }
  return tags;
}

/** The first node of each large community goes before all others, so that none is nameless. */
function leadersFirst(nodes: number[], { level }: Look): number[] {
  const isLed = level.groups.map(({ members }) => members.length < nodes.length / 25);
  const leaders: number[] = [];
  const others: number[] = [];
  for (const node of nodes) {
    const row = level.rows[node] as number;
    (isLed[row] ? others : leaders).push(node);
    isLed[row] = true;
  }
  return leaders.concat(others);
}

/** Gives the number of names written. */
export function paintNames(pen: Pen, look: Look, part: Part, camera: Camera, room: Room): number {
  const { network, positions, theme } = look;
  const x = (node: number) => camera.x(positions.x[node] as number);
  const y = (node: number) => camera.y(positions.y[node] as number);
  const inSight = part.nodes.filter((node) => camera.sees(x(node), y(node), 0));
  const seen = part === look.whole ? leadersFirst(inSight, look) : inSight;
  // Names may take a share of what the nodes cover, which is larger the closer one looks.
  const covered = Math.min(3 * seen.length * camera.scale ** 2, camera.width * camera.height);
  const share = clamp(0.03 * camera.zoom.k ** 0.8 + camera.scale / 900, 0.03, 0.2);
  const isFew = seen.length <= (part === look.whole ? ALL_NAMED_UP_TO : 40) || part.ringed > 1;
  let left = Math.max(((isFew ? 0.3 : share) * covered) / 14, part === look.whole ? 250 : 700);
  if (isFew) left = Math.max(left, (0.12 * camera.width * camera.height) / 14);
  const most = Math.min(left / 40, 300);
  const size = camera.scale > 40 ? 12.5 : 11.5;
  const isRinged = new Set(part.nodes.slice(0, part.ringed));
  const radius = (node: number) => {
    const own = camera.radius(at(network.radii, node));
    return isRinged.has(node) ? Math.max(own, LEAST_RINGED_RADIUS) + 3 : own;
  };
  const protect = (node: number) => {
    const half = 0.75 * radius(node);
    room.reserve({ x: x(node) - half, y: y(node) - half, width: 2 * half, height: 2 * half });
  };

  let written = 0;
  for (const [rank, node] of seen.slice(0, 3 * most).entries()) {
    if (left <= 0) break;
    // The name of a chosen node may hide other nodes. No other name may.
    if (rank === Number(seen[0] === part.centre)) {
      for (const other of seen.slice(0, most)) if (radius(other) > 3) protect(other);
    }
    const name = shortened(at(network.names, node).slice(network.sharedStart));
    const bold = isRinged.has(node);
    const width = textWidth(name, size, bold);
    const inner = Math.min(size, (size * 1.9 * radius(node)) / Math.hypot(width, 0.8 * size));
    if (inner >= (name.length <= 3 ? 8.5 : 10.5)) {
      const color = inkOn(fillOf(look, node));
      pen.text(name, x(node) - (width * inner) / size / 2, y(node), { size: inner, color, bold });
      written++;
      continue;
    }
    const place = room.claim(x(node), y(node), radius(node), width + 4, size + 3);
    if (!place) continue;
    left -= width;
    // Where only some are named, the names are spread out.
    if (!isFew)
      room.reserve({ x: place.x - 8, y: place.y - 9, width: width + 20, height: size + 21 });
    const lettering = { size, bold, color: theme.ink, halo: theme.paper };
    pen.text(name, place.x + 2, place.y + place.height / 2, lettering);
    written++;
  }
  return written;
}

/** The groups that a tag would point at, as the part holds many of their members. */
function mostlyIn({ nodes }: Part, { level }: Look): Group[] {
  const counts = new Int32Array(level.groups.length);
  for (const node of nodes) (counts[level.rows[node] as number] as number)++;
  return level.groups.filter(({ row, members }) => 3 * at(counts, row) > members.length);
}

/** The tags and names of what is in focus, or else of everything. `taken` is kept free. */
export function paintLabels(
  pen: Pen,
  look: Look,
  focus: Part | null,
  camera: Camera,
  taken: Rectangle[],
): { tags: Tag[]; names: number } {
  const room = new Room(camera, [...taken]);
  const part = focus ?? look.whole;
  const groups = look.byCommunity && !part.ringed ? mostlyIn(part, look) : [];
  if (!focus && groups.length === 1) groups.pop(); // There is nothing to tell it from.
  // In a small network names come first, and a bare number would look like one of them.
  if (part.nodes.length <= ALL_NAMED_UP_TO) {
    const names = paintNames(pen, look, part, camera, room);
    const named = groups.filter(({ name }) => name);
    return { names, tags: paintTags(pen, look, named, camera, room) };
  }
  const tags = paintTags(pen, look, groups, camera, room);
  return { tags, names: paintNames(pen, look, part, camera, room) };
}
