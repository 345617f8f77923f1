/** Keeps the pages, and whatever Python has loaded, for the next visit. */

import { siteUrl } from "../build-info";
import { python } from "../python/client";
import type { MissingFile } from "./cache";
import { OfflineSave } from "./save-element";
import { keepAsset, missingFiles, OutdatedCopy, saveFiles } from "./saving";

/** What no page needs in order to show. It is kept when something first asks for it. */
const ON_DEMAND = /^(runtime|py|frames|completions)\/|^\w+\/source\//;

/** Whether the file lies in this page's folder, or in one above it. */
function onThisPage({ path }: MissingFile): boolean {
  return location.href.startsWith(new URL(".", siteUrl(path)).href);
}

async function keepPages(): Promise<void> {
  // The reader's first result goes first.
  await python.whenQuiet();
  const pages = (await missingFiles()).filter(({ path }) => !ON_DEMAND.test(path));
  await saveFiles(pages.sort((a, b) => Number(onThisPage(b)) - Number(onThisPage(a))));
}

export function keepForOffline(savingData: boolean): void {
  // Plain http on a local network has no service workers, and file:// has none that work.
  if (!("serviceWorker" in navigator) || python.unavailable === "file") return;
  customElements.define("offline-save", OfflineSave);
  // Offline use is a bonus: where storage is full or forbidden, the page works without it.
  const ignore = () => {};
  python.onDownloaded = (asset, data) => void keepAsset(asset, data).catch(ignore);
  const element = () => document.querySelector<OfflineSave>("offline-save");
  (savingData ? Promise.resolve() : keepPages().catch(ignore))
    .then(missingFiles)
    .then((missing) => element()?.show(missing))
    .catch((error) => error instanceof OutdatedCopy && element()?.showFailure(error));
}
