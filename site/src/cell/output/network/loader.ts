/** The renderer of a network, which fetches the explorer's script when it is first needed. */

import { build, siteUrl } from "../../../build-info";
import { python } from "../../../python/client";
import { translating } from "../../core/translate";
import { button, h } from "../../dom";
import type { Renderer } from "../renderer";
import type { NetworkData } from "./data";
import type { Explorer } from "./explorer";

const translator = translating({
  failed: ["The explorer could not be shown.", "无法显示网络浏览器。"],
  again: ["Try again", "重试"],
});

let loading: Promise<typeof Explorer> | null = null;

/** By a script element, since a browser remembers an `import()` that failed. */
function load(): Promise<typeof Explorer> {
  loading ??= new Promise((resolve, reject) => {
    const script = h("script", { src: siteUrl(build.explorer.script) });
    script.addEventListener("explorer", (event) => resolve((event as CustomEvent).detail));
    script.addEventListener("error", () => {
      loading = null;
      script.remove();
      reject();
    });
    document.head.append(script);
  });
  return loading;
}

export const network: Renderer<NetworkData> = (data, context) => {
  const t = translator(context.language);
  const element = h("div", { class: "cl-network" });
  const template = async () => (await python.download(siteUrl(build.explorer.page))).text();
  let explorer: Explorer | undefined;
  let isDisposed = false;

  function show(): Promise<void> {
    const shown = load().then((Explorer) => {
      if (!isDisposed) explorer = new Explorer(element, data, { ...context, template });
    });
    shown.catch(() => {
      const again = button(t("again"), show);
      element.replaceChildren(h("div", { class: "cl-failed", role: "alert" }, t("failed"), again));
    });
    return shown;
  }

  return {
    element,
    ready: show(),
    dispose() {
      isDisposed = true;
      explorer?.dispose();
    },
  };
};
