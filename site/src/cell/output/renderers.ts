/** The renderer of each kind of block. None of them reads Python's text as markup or an address. */

import type { BlockEvent } from "../../events";
import { translator } from "../core/messages";
import { formatBytes, h } from "../dom";
import { downloadUrl } from "../transfer";
import { Game } from "./board/game";
import { replay } from "./board/replay";
import { fromBase64, imageUrl } from "./encoded";
import { network } from "./network/loader";
import { player } from "./player";
import { prose } from "./prose";
import type { Context, Rendered, Renderer } from "./renderer";
import { DataTable } from "./table/table";
import { TextBlock } from "./text";

type Renderers = { [Event in BlockEvent as Event["type"]]: Renderer<Event> };

const RENDERERS: Renderers = {
  prose,
  network,
  replay,
  game: (event, context) => new Game(event, context),
  table: (event, context) => new DataTable(event, context),
  note: ({ text }) => ({ element: h("pre", { "data-stream": "note" }, text) }),

  verdict: ({ correct, headline, text }) => ({
    element: h(
      "div",
      { class: "cl-verdict", role: "status", "data-correct": Boolean(correct) },
      h("b", {}, headline),
      " ",
      text,
    ),
  }),

  value({ text }, { language }) {
    const block = new TextBlock({ language, showEnd: false, stream: "value" });
    block.write("stdout", text);
    block.flush();
    return block;
  },

  error: ({ traceback, hint }) => ({
    element: h(
      "div",
      { class: "cl-error" },
      traceback && h("pre", { "data-stream": "error", tabindex: 0 }, traceback),
      hint ? h("div", { class: "cl-hint" }, hint) : "",
    ),
  }),

  file({ name, data }) {
    const own = name.slice(name.lastIndexOf("/") + 1);
    const folder = h("span", { class: "cl-folder" }, name.slice(0, -own.length));
    const bytes = fromBase64(data);
    const href = downloadUrl(bytes);
    const link = { class: "cl-file", "data-icon": "download", href, download: own };
    return {
      element: h(
        "a",
        link,
        h("span", {}, folder, own),
        " ",
        h("small", {}, formatBytes(bytes.length)),
      ),
      dispose: () => URL.revokeObjectURL(href),
    };
  },

  figure: ({ png, width, height, alt }) => ({
    element: h("figure", {}, h("img", { src: imageUrl(png), width, height, alt })),
  }),

  picture: ({ data, mime, width, height, alt }) => ({
    element: h("figure", {}, h("img", { src: imageUrl(data, mime), width, height, alt })),
  }),

  animation({ frames, intervalMs, width, height, alt }, { language }) {
    const image = h("img", { width, height, alt });
    const urls = frames.map((frame) => imageUrl(frame));
    return {
      element: h("figure", {}, image, player(image, urls, intervalMs, translator(language))),
    };
  },
};

export function render(event: BlockEvent, context: Context): Rendered {
  let rendered: Rendered;
  try {
    rendered = (RENDERERS[event.type] as Renderer<BlockEvent>)(event, context);
  } catch (problem) {
    // A reader's own `_repr_blocks_` may send anything.
    const text = Object.hasOwn(RENDERERS, event.type) ? problem : "?";
    rendered = RENDERERS.note({ type: "note", text: `<${event.type}: ${text}>` }, context);
  }
  rendered.element.dataset.kind = event.type;
  return rendered;
}
