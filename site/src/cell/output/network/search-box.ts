/** The search field, with its list of suggestions. */

import { h, uniqueId } from "../../dom";
import { visible } from "./colors";
import { counted, nodeCount, type Say, titleOf } from "./messages";
import { at } from "./model";
import { swatch } from "./parts";
import { colorOf } from "./picture";
import { Search } from "./search";
import type { Controller, Selection } from "./view";

interface Option {
  text: string;
  color?: string;
  aside?: string;
  selection(): Selection;
}

const MOST_NODES = 7;
const MOST_GROUPS = 3;

export class SearchBox {
  readonly element: HTMLElement;
  private readonly field: HTMLInputElement;
  private readonly remark = h("div", { class: "cl-note", role: "status" });
  private readonly list: HTMLElement;
  private readonly popup: HTMLElement;
  private index: Search | undefined;
  private options: Option[] = [];
  private active = 0;

  constructor(
    private readonly view: Controller,
    private readonly t: Say,
  ) {
    this.list = h("div", { role: "listbox", id: uniqueId(), "aria-label": t("search") });
    this.popup = h("div", { class: "cl-suggestions", hidden: true }, this.remark, this.list);
    const field = h("input", {
      type: "text",
      role: "combobox",
      placeholder: t("search"),
      "aria-label": t("search"),
      "aria-controls": this.list.id,
      "aria-expanded": "false",
      "aria-autocomplete": "list",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "search",
    });
    this.field = field;
    this.element = h("div", { class: "cl-search" }, field, this.popup);
    // The index is built between the click into the field and the first letter.
    field.addEventListener("focus", () => setTimeout(() => this.search));
    field.addEventListener("input", () => this.suggest());
    field.addEventListener("click", () => this.suggest());
    field.addEventListener("blur", () => this.setOpen(false));
    field.addEventListener("keydown", (event) => this.press(event));
    field.addEventListener("paste", (event) => this.paste(event));
    this.popup.addEventListener("mousedown", (event) => event.preventDefault());
  }

  private get search(): Search {
    this.index ??= new Search(this.view.network);
    return this.index;
  }

  /** The field itself would turn line breaks into spaces, which names may hold too. */
  private paste(event: ClipboardEvent): void {
    const names = this.search.names(event.clipboardData?.getData("text") ?? "");
    if (names.length < 2) return;
    event.preventDefault();
    this.field.value = names.join("; ");
    this.take(this.listOption(names));
  }

  private press(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const step = Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
    if (event.key === "Escape" && !this.popup.hidden) this.setOpen(false);
    else if (event.key === "Enter") {
      if (this.popup.hidden) this.suggest();
      this.take(this.options[this.active]);
    } else if (step && this.popup.hidden) this.suggest();
    else if (step) this.activate((this.active + step + this.options.length) % this.options.length);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private suggest(): void {
    const { search, t } = this;
    const name = this.field.value.trim();
    const nodes = search.containing(name);
    const names = nodes.length ? [name] : search.names(name);
    let remark = search.wasFiltered(name) && !search.exactly(name).length ? "wasFiltered" : "";
    if (names.length > 1) this.options = [this.listOption(names)];
    else if (names[0] && names[0] !== name && search.exactly(names[0]).length) {
      this.options = search.exactly(names[0]).map((node) => this.nodeOption(node));
    } else {
      const groups = this.groupOptions(name);
      const isUnknown = !nodes.length && !groups.length && !remark;
      if (isUnknown) remark = "noSuch";
      const offered = (isUnknown ? search.near(name) : nodes).slice(0, MOST_NODES);
      this.options = [...offered.map((node) => this.nodeOption(node)), ...groups];
      if (nodes.length > 1) {
        const selection = () => ({ kind: "nodes", nodes, title: t("matches", { name }) }) as const;
        this.options.push({ text: t("allMatches", { count: counted(nodes.length) }), selection });
      }
    }
    const guess = remark === "noSuch" && this.options.length ? ` ${t("didYouMean")}` : "";
    this.remark.textContent = remark && t(remark as "noSuch" | "wasFiltered", { name }) + guess;
    this.list.replaceChildren(...this.options.map((option) => this.entry(option)));
    this.setOpen(name !== "");
    this.activate(0);
  }

  private nodeOption(node: number): Option {
    const { network, level, look } = this.view;
    const [text, id] = [at(network.names, node), at(network.data.ids, node)];
    const group = level.groupOf(node);
    const place = group ? titleOf(group, this.t) : this.t("absent");
    return {
      text: text === id ? text : `${text} (${id})`,
      color: colorOf(look, node),
      aside: place,
      selection: () => ({ kind: "node", node }),
    };
  }

  private groupOptions(text: string): Option[] {
    const { level, look } = this.view;
    const query = text.toLowerCase();
    const found = level.groups.filter(({ name }) => query && name.toLowerCase().includes(query));
    return found.slice(0, MOST_GROUPS).map((group) => ({
      text: titleOf(group, this.t),
      color: visible(group.color, look.theme),
      aside: nodeCount(group.members.length, this.t),
      selection: () => ({ kind: "group", group }),
    }));
  }

  private listOption(names: string[]): Option {
    const count = new Set(names).size;
    return {
      text: this.t("findList", { count: counted(count) }),
      selection: () => {
        const { found, missing } = this.search.list(names);
        const counts = { found: counted(count - missing.length), count: counted(count) };
        return { kind: "nodes", nodes: found, missing, title: this.t("found", counts) };
      },
    };
  }

  private entry(option: Option): HTMLElement {
    const { text, color, aside = "" } = option;
    const parts = [color ? swatch(color) : "", h("span", {}, text), " ", h("small", {}, aside)];
    const entry = h("div", { role: "option", id: uniqueId() }, ...parts);
    entry.addEventListener("click", () => {
      this.take(option);
      // A phone's keyboard would hide the answer.
      if (matchMedia("(pointer: coarse)").matches) this.field.blur();
    });
    return entry;
  }

  private activate(index: number): void {
    this.active = index;
    for (const [place, entry] of [...this.list.children].entries()) {
      entry.setAttribute("aria-selected", `${place === index}`);
      if (place === index) this.field.setAttribute("aria-activedescendant", entry.id);
    }
  }

  private take(option: Option | undefined): void {
    if (!option) return;
    this.setOpen(false);
    this.view.select(option.selection());
  }

  private setOpen(isOpen: boolean): void {
    this.popup.hidden = !isOpen;
    this.list.hidden = !this.options.length;
    this.field.setAttribute("aria-expanded", `${isOpen && this.options.length > 0}`);
    this.field.removeAttribute("aria-activedescendant");
  }
}
