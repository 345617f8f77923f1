/** Filling the offline cache. The page downloads; the service worker checks and keeps. */

import { siteUrl } from "../build-info";
import { download } from "../python/download";
import type { Asset } from "../python/protocol";
import { askMissing, cacheKey, fileUrl, type MissingFile, openCache } from "./cache";
import { fetchEach } from "./pool";

const site = siteUrl("");

/** The saved copy is an earlier build's, and could not be replaced. */
export class OutdatedCopy extends Error {}

/** This build's service worker, once it is in charge. */
async function activeWorker(): Promise<ServiceWorker> {
  const registration = await navigator.serviceWorker.register(siteUrl("sw.js"));
  await registration.update().catch(() => {}); // Offline, the one that is there will do.
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  if (!registration.active) throw new Error("The service worker did not start.");
  if (worker?.state === "redundant") throw new OutdatedCopy();
  return registration.active;
}

export async function missingFiles(): Promise<MissingFile[]> {
  return askMissing(await activeWorker());
}

export function saveFiles(
  files: MissingFile[],
  onBytes: (newBytes: number) => void = () => {},
): Promise<void> {
  return fetchEach(files, ({ path }) => download(fileUrl(site, path), { onBytes }));
}

/** Keep a download that may have passed no service worker, as on the first visit. */
export async function keepAsset(asset: Asset, data: ArrayBuffer): Promise<void> {
  const key = cacheKey(site, asset.url, asset.integrity);
  const cache = await openCache(site);
  if ((await cache.keys(key)).length === 0) await cache.put(key, new Response(data));
}
