/** The explorer: it holds the reader's choices, and keeps its parts in step with them. */

import { button, h, named, setText } from "../../dom";
import { saveFile } from "../../transfer";
import type { Context } from "../renderer";
import type { Zoom } from "./camera";
import { LIGHT, type Theme, themeOn } from "./colors";
import type { NetworkData } from "./data";
import { Details } from "./details";
import { figure } from "./figure";
import { Flow } from "./flow";
import { type Say, titleOf, translator, written } from "./messages";
import { at, type Level, Network, type Positions } from "./model";
import { swatch } from "./parts";
import { colorOf, type Look } from "./picture";
import { Stage } from "./stage";
import { type Tab, Tables } from "./tables";
import { Toolbar } from "./toolbar";
import { type Choices, type Controller, focusOf, lookOf, nodesOf, type Selection } from "./view";

export interface Setting extends Context {
  /** The page that a saved explorer is made from. Null in such a page itself. */
  template: (() => Promise<string>) | null;
}

/** What an explorer leaves to the next one in its cell. */
interface Memory {
  ids: string[];
  choices: Pick<Choices, "colorBy" | "hidesUncertain">;
  positions: Positions;
  zoom: Zoom;
  node: number | null;
  tab: Tab | null;
  isTabChosen: boolean;
}

const memories = new Map<string, Memory>();
const DATA_PLACE = '"NETWORK"</script>';

export class Explorer implements Controller {
  readonly network: Network;
  choices: Choices;
  selection: Selection | null = null;
  look: Look;
  private readonly t: Say;
  private theme: Theme = LIGHT;
  private readonly toolbar: Toolbar;
  private readonly stage: Stage;
  private readonly flow: Flow | null;
  private readonly details: Details;
  private readonly tables: Tables;
  private readonly banner = h("div", { class: "cl-banner", "data-covers": true, hidden: true });
  private readonly status = h("div", { class: "cl-status", role: "status" });
  private frame = 0;
  private readonly listeners = new AbortController();
  private readonly arrival = new ResizeObserver(() => this.arrive());
  private isNew = true;

  constructor(
    private readonly element: HTMLElement,
    data: NetworkData,
    private readonly setting: Setting,
  ) {
    const t = translator(setting.language);
    this.t = t;
    this.network = new Network(data);
    const earlier = memories.get(setting.name);
    memories.delete(setting.name);
    const memory = earlier && isSame(earlier.ids, data.ids) ? earlier : null;
    const fresh = { level: data.first, colorBy: "", hidesUncertain: false, positions: 0 };
    this.choices = { ...fresh, alone: null, ...memory?.choices };
    this.look = lookOf(this.network, this.choices, this.theme);

    this.toolbar = new Toolbar(this, t, element);
    this.stage = new Stage(this.look, t, {
      pick: (target) => {
        if (typeof target === "number") this.setSelection({ kind: "node", node: target });
        else this.setSelection(target && { kind: "group", group: target });
      },
      describe: (node) => this.describe(node),
      ownsGestures: () => element.matches("[data-full], [data-standalone]"),
    });
    this.stage.element.append(this.banner);
    this.flow = data.flow && new Flow(data.flow, this, t);
    this.details = new Details(this, setting.language);
    this.tables = new Tables(this, setting, memory ? memory.tab : "communities");
    this.tables.isChosen = memory?.isTabChosen ?? false;
    this.tables.bar.append(this.saveButtons());
    const side = h(
      "div",
      { class: "cl-side", "data-flow": !!this.flow },
      this.flow?.element ?? "",
      this.details.element,
    );
    element.setAttribute("role", "group");
    element.setAttribute("aria-label", data.title || t("explorer"));
    element.replaceChildren(
      data.title ? h("div", { class: "cl-network-title" }, data.title) : "",
      this.toolbar.element,
      h("div", { class: "cl-body" }, this.stage.element, side),
      this.tables.element,
      this.status,
    );
    if (memory) this.recall(memory);
    this.listen();
    this.update();
    this.tables.update();
  }

  get level(): Level {
    return at(this.network.levels, this.choices.level);
  }

  choose(changes: Partial<Choices>): void {
    const { selection, t } = this;
    const before = this.choices;
    this.choices = { ...before, ...changes };
    // A community of one scale is a set of nodes at another, where one can see what became of it.
    if (selection?.kind === "group" && this.choices.level !== before.level) {
      const { heading } = at(this.network.levels, before.level).data;
      const title = `${titleOf(selection.group, t)} (${heading})`;
      this.selection = { kind: "nodes", nodes: selection.group.members, title };
    }
    this.restyle();
    if (this.choices.alone !== before.alone) this.stage.fit();
  }

  select(selection: Selection | null): void {
    const only = this.choices.alone && new Set(this.choices.alone.nodes);
    const nodes = selection ? nodesOf(selection) : [];
    this.selection = selection;
    if (only && nodes.some((node) => !only.has(node))) {
      // One who is looking at communities alone goes on to the next.
      const title = selection?.kind === "group" && titleOf(selection.group, this.t);
      this.choose({ alone: title ? { nodes, title } : null });
    } else this.setSelection(selection);
    if (!this.choices.alone) this.stage.reveal(nodes);
  }

  dispose(): void {
    const { choices, selection } = this;
    memories.set(this.setting.name, {
      ids: this.network.data.ids,
      choices: { colorBy: choices.colorBy, hidesUncertain: choices.hidesUncertain },
      positions: this.look.positions,
      zoom: choices.alone ? { k: 1, x: 0, y: 0 } : this.stage.camera.zoom,
      node: selection?.kind === "node" ? selection.node : null,
      tab: this.tables.open,
      isTabChosen: this.tables.isChosen,
    });
    cancelAnimationFrame(this.frame);
    this.listeners.abort();
    this.arrival.disconnect();
    this.stage.dispose();
    this.tables.dispose();
  }

  private recall({ positions, zoom, node }: Memory): void {
    if (isSame(positions.x, this.look.positions.x)) this.stage.moveTo(zoom, 0);
    else this.stage.glideFrom(positions);
    if (node !== null) this.selection = { kind: "node", node };
  }

  private listen(): void {
    const { signal } = this.listeners;
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    scheme.addEventListener("change", () => this.followTheme(), { signal });
    this.arrival.observe(this.element);
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.defaultPrevented) return;
      if (this.selection) this.select(null);
      else if (this.choices.alone) this.choose({ alone: null });
      else this.toolbar.setFull(false);
    });
  }

  /** An element has its colours and its size only once it is in the page. */
  private arrive(): void {
    const { element, stage, tables } = this;
    if (!element.offsetHeight) return;
    this.followTheme();
    // In a low panel the picture needs the room.
    const isSqueezed = stage.element.offsetHeight < Math.min(420, element.offsetWidth / 2);
    const mayClose = this.isNew && tables.open && !tables.isChosen;
    if (mayClose && (isSqueezed || element.scrollHeight > element.offsetHeight)) {
      tables.open = null;
      tables.update();
    }
    this.isNew = false;
  }

  private followTheme(): void {
    const theme = themeOn(getComputedStyle(this.element).backgroundColor);
    if (theme === this.theme) return;
    this.theme = theme;
    this.restyle();
  }

  private setSelection(selection: Selection | null): void {
    this.selection = selection;
    this.update();
    setText(this.status, this.details.element.querySelector(".cl-title")?.textContent ?? "");
  }

  private restyle(): void {
    const { alone } = this.choices;
    this.look = lookOf(this.network, this.choices, this.theme);
    this.stage.show(this.look);
    this.banner.hidden = !alone;
    this.banner.replaceChildren(
      h("span", {}, this.t("only", { title: alone?.title ?? "" })),
      button(this.t("showAll"), () => this.choose({ alone: null }), { class: "cl-quiet" }),
    );
    this.update();
  }

  private update(): void {
    const focus = focusOf(this.look, this.selection);
    this.stage.setFocus(focus);
    this.toolbar.update();
    this.flow?.update();
    this.details.update(focus?.edges.length ?? 0);
    // Laying a table out takes as long as painting a large network, so it waits for the next frame.
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => {
      this.frame = requestAnimationFrame(() => this.tables.update());
    });
  }

  private describe(node: number): (Node | string)[] {
    const { level, t, network, choices } = this;
    const group = level.groupOf(node);
    const key = choices.colorBy || "agreement";
    const column = [...level.columns, ...network.attributes].find((it) => it.key === key);
    const value = column?.value(node) ?? null;
    return [
      h("div", {}, swatch(colorOf(this.look, node)), h("b", {}, at(network.names, node))),
      h("div", {}, group ? titleOf(group, t) : t("absent")),
      value === null ? "" : h("div", {}, `${column?.name} ${written(value)}`),
    ];
  }

  private saveButtons(): HTMLElement {
    const { t, setting } = this;
    const problem = h("span", { role: "status" });
    const saver = (format: string, name: string, make: () => Promise<BlobPart>) => {
      const save = async () => {
        const data = await make().catch(() => null);
        setText(problem, data ? "" : t("saveFailed"));
        if (data) saveFile(`${setting.name}-network.${format.toLowerCase()}`, data);
      };
      return button(format, save, { class: "cl-quiet", ...named(name) });
    };
    const figures = (["png", "svg"] as const).map((format) =>
      saver(format.toUpperCase(), t("saveFigure", { format: format.toUpperCase() }), () => {
        const look = lookOf(this.network, this.choices, LIGHT);
        return figure(format, look, focusOf(look, this.selection), this.stage.camera, t);
      }),
    );
    const { template, language } = setting;
    const page = async () => {
      const data = JSON.stringify({ ...this.network.data, first: this.choices.level, language });
      // No "<" may stand in a script, or a name could end it.
      const filled = `${data.replaceAll("<", "\\u003c")}<\/script>`;
      return (await template?.())?.replace(DATA_PLACE, () => filled) ?? "";
    };
    const savers = template ? [...figures, saver("HTML", t("savePage"), page)] : figures;
    return h(
      "div",
      { class: "cl-actions" },
      problem,
      h("span", { "data-icon": "download" }, ...savers),
    );
  }
}

function isSame<T>(a: ArrayLike<T>, b: ArrayLike<T>): boolean {
  return a.length === b.length && Array.from(a).every((value, index) => value === b[index]);
}
