/** The offline cache, as the page and the service worker both see it. */

/** Files that the cache lacks, as the service worker lists them for the page. */
export interface MissingFile {
  path: string;
  bytes: number;
}

/** One cache for each site, since several may share an origin. */
export function openCache(site: string): Promise<Cache> {
  return caches.open(`communitylab ${site}`);
}

export function fileUrl(site: string, path: string): string {
  return site + path.split("/").map(encodeURIComponent).join("/");
}

/** With the hash in the key, a file that a new build leaves unchanged is still found. */
export function cacheKey(site: string, path: string, integrity: string): string {
  return `${fileUrl(site, path)}?${encodeURIComponent(integrity)}`;
}

/** Every release's service worker answers this, since the next one asks. */
export function askMissing(worker: ServiceWorker): Promise<MissingFile[]> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("missing", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
