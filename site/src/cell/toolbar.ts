/** A cell's buttons and its status line. */

import type { Translate } from "./core/messages";
import { button, formatBytes, h, named, setText } from "./dom";
import { pickFiles } from "./transfer";

export type Format = "py" | "ipynb";

export interface ToolbarActions {
  run(): void;
  stop(): void;
  reset(): void;
  undo(): void;
  copy(): void;
  share(): void;
  addFiles(files: File[]): void;
  download(format: Format): void;
}

export function downloadButtons(t: Translate, download: (format: Format) => void): HTMLElement[] {
  return (["py", "ipynb"] as const).map((format) =>
    button(`.${format}`, () => download(format), {
      class: "cl-quiet",
      "data-icon": "download",
      ...named(t("download", { name: `.${format}` })),
    }),
  );
}

export class Toolbar {
  readonly element: HTMLElement;
  private readonly runButton: HTMLButtonElement;
  private readonly stopButton: HTMLButtonElement;
  private readonly summary = h("span");
  private readonly spoken = h("span", { class: "cl-spoken" });
  // Outside the live region: a screen reader would read out every change.
  private readonly bytes = h("span", { "aria-hidden": "true" });
  private readonly action = h("span");
  private readonly bar = h("progress", { hidden: true });

  constructor(t: Translate, actions: ToolbarActions) {
    const quiet = { class: "cl-quiet" };
    const picker = pickFiles(actions.addFiles, { multiple: true });
    this.runButton = button(t("run"), actions.run, { class: "cl-run", "data-icon": "play" });
    this.stopButton = button(t("stop"), actions.stop, { "data-icon": "stop", disabled: true });
    const reset = button(t("reset"), actions.reset, quiet);
    // Safari does not focus a button that is clicked, and Ctrl+Z has to arrive here.
    reset.addEventListener("click", () => reset.focus());
    const status = h("span", { role: "status" }, this.summary, this.spoken);
    this.element = h(
      "div",
      { class: "cl-toolbar" },
      h(
        "div",
        { class: "cl-primary" },
        this.runButton,
        this.stopButton,
        h("div", { class: "cl-status" }, status, " ", this.bytes, this.action),
      ),
      h(
        "div",
        { class: "cl-secondary" },
        reset,
        button(t("copy"), actions.copy, quiet),
        button(t("share"), actions.share, quiet),
        button(t("addFile"), () => picker.click(), quiet),
        picker,
        ...downloadButtons(t, actions.download),
      ),
      this.bar,
    );
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
      event.preventDefault();
      actions.undo();
    });
  }

  setBusy(isBusy: boolean): void {
    if (!isBusy && document.activeElement === this.stopButton) this.focus();
    this.stopButton.disabled = !isBusy;
  }

  /** `detail` is announced but not shown. */
  say(text: string, detail = ""): void {
    setText(this.summary, text);
    setText(this.spoken, detail && ` ${detail}`);
    this.bytes.textContent = "";
    if (this.action.contains(document.activeElement)) this.focus();
    this.action.replaceChildren();
    this.bar.hidden = true;
  }

  /** Puts a button beside what was last said. */
  offer(text: string, onClick: () => void): void {
    this.action.replaceChildren(button(text, onClick, { class: "cl-quiet" }));
  }

  sayProgress(text: string, loadedBytes: number, totalBytes: number): void {
    this.say(text);
    if (!totalBytes) return;
    this.bytes.textContent = `${formatBytes(loadedBytes)} / ${formatBytes(totalBytes)}`;
    Object.assign(this.bar, {
      hidden: false,
      max: totalBytes,
      value: loadedBytes,
      ariaLabel: text,
    });
  }

  focus(): void {
    this.runButton.focus({ preventScroll: true });
  }
}
