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
  statusChanged(): void;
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
  /** The status line, for an app to repeat. */
  said = { text: "", figures: "", fraction: null as number | null };
  private readonly runButton: HTMLButtonElement;
  private readonly stopButton: HTMLButtonElement;
  private readonly summary = h("span");
  private readonly spoken = h("span", { class: "cl-spoken" });
  // Outside the live region: a screen reader would read out every change.
  private readonly bytes = h("span", { "aria-hidden": "true" });
  private readonly action = h("span");
  private readonly bar = h("progress", { hidden: true });

  constructor(
    t: Translate,
    private readonly actions: ToolbarActions,
    codeToggle: HTMLElement,
    verb: "run" | "check",
  ) {
    const quiet = { class: "cl-quiet" };
    const picker = pickFiles(actions.addFiles, { multiple: true });
    this.runButton = button(t(verb), actions.run, { class: "cl-run", "data-icon": "play" });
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
      codeToggle,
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
    this.said = { text, figures: "", fraction: null };
    this.actions.statusChanged();
  }

  /** Puts a button beside what was last said. */
  offer(text: string, onClick: () => void): void {
    this.action.replaceChildren(button(text, onClick, { class: "cl-quiet" }));
  }

  sayProgress(text: string, loadedBytes: number, totalBytes: number): void {
    const figures = `${formatBytes(loadedBytes)} / ${formatBytes(totalBytes)}`;
    if (totalBytes) this.sayFraction(text, figures, loadedBytes / totalBytes);
    else this.say(text);
  }

  sayFraction(text: string, figures: string, fraction: number): void {
    this.say(text);
    this.said = { text, figures, fraction };
    this.bytes.textContent = figures;
    Object.assign(this.bar, { hidden: false, max: 100, value: 100 * fraction, ariaLabel: text });
  }

  focus(): void {
    this.runButton.focus({ preventScroll: true });
  }
}
