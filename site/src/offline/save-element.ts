/** `<offline-save>`: the "Save for offline use" button, with its size and progress. */

import { translating } from "../cell/core/translate";
import { languageOf } from "../cell/dom";
import { DownloadError } from "../python/download";
import type { MissingFile } from "./cache";
import { missingFiles, OutdatedCopy, saveFiles } from "./saving";

const translator = translating({
  save: ["Save for offline use", "保存以供离线使用"],
  sized: ["Save for offline use ({size} MB)", "保存以供离线使用（{size} MB）"],
  saving: ["Saving… {done} of {all} MB", "正在保存… {done} / {all} MB"],
  saved: [
    "Saved: the whole site works offline in this browser.",
    "已保存：在这个浏览器里，整个网站都可以离线使用。",
  ],
  failed: [
    "Saving broke off, so the site is not yet whole offline. Try again to fetch the rest.",
    "保存中断，网站还不能完整地离线使用。请重试，继续下载其余部分。",
  ],
  outdated: [
    "The saved copy is of an earlier version. It still works, but could not be updated.",
    "已保存的是较早的版本。它仍然可以使用，但这次未能更新。",
  ],
  refused: [
    "This browser has no room or no permission to keep the site.",
    "浏览器的存储空间不足，或不允许保存本站。",
  ],
});

const megabytes = (bytes: number) => String(Math.ceil(bytes / 1e6));
const sizeOf = (files: MissingFile[]) => files.reduce((sum, file) => sum + file.bytes, 0);

export class OfflineSave extends HTMLElement {
  private readonly button = document.createElement("button");
  private readonly status = document.createElement("span");
  private readonly t = translator(languageOf(document.documentElement));

  connectedCallback(): void {
    this.button.type = "button";
    this.button.textContent = this.t("save");
    this.button.onclick = () => this.save();
    this.status.setAttribute("role", "status");
    this.replaceChildren(this.button, this.status);
  }

  show(missing: MissingFile[]): void {
    if (this.button.disabled) return;
    this.button.hidden = missing.length === 0;
    this.button.textContent = this.t("sized", { size: megabytes(sizeOf(missing)) });
    if (missing.length === 0) this.status.textContent = this.t("saved");
  }

  showFailure(error: unknown): void {
    this.button.disabled = this.button.hidden = false;
    if (error instanceof OutdatedCopy) this.status.textContent = this.t("outdated");
    else this.status.textContent = this.t(error instanceof DownloadError ? "failed" : "refused");
  }

  private async save(): Promise<void> {
    this.button.disabled = true;
    this.status.textContent = "";
    // Else the browser may clear the cache when the disk runs low.
    navigator.storage?.persist?.();
    try {
      const files = await missingFiles();
      let done = 0;
      await saveFiles(files, (bytes) => {
        done += bytes;
        const progress = this.t("saving", { done: megabytes(done), all: megabytes(sizeOf(files)) });
        if (this.status.textContent !== progress) this.status.textContent = progress;
      });
      const missing = await missingFiles();
      this.status.textContent = missing.length > 0 ? this.t("refused") : "";
      this.button.disabled = false;
      this.show(missing);
    } catch (error) {
      this.showFailure(error);
    }
  }
}
