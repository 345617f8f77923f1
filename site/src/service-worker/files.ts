/** This build's files, and a cache that gives back only their true bytes. */

import { cacheKey, fileUrl, openCache } from "../offline/cache";
import { download } from "../python/download";
import { asBuilt, integrityOf, versionFrom } from "../python/integrity";

interface Entry {
  integrity: string;
  bytes: number;
  type: string;
  /** Hosts rewrite pages, so each has a twin under a name that they leave alone. */
  twin?: string;
}

/** The builder writes it into the script, where no cell can alter it. */
declare const FILES: Record<string, Entry>;
declare const self: ServiceWorkerGlobalScope;

export const site = self.registration.scope;

export class BuildFile {
  private constructor(
    readonly path: string,
    readonly entry: Entry,
  ) {}

  private static readonly all = new Map(
    Object.entries(FILES).map(([path, entry]) => [path, new BuildFile(path, entry)]),
  );

  /** Nothing if the address is not this build's: another path, or another build's version. */
  static at(url: URL): BuildFile | undefined {
    if (!url.href.startsWith(site)) return undefined;
    const inside = url.pathname.slice(new URL(site).pathname.length);
    const path = decodeURIComponent(inside).replace(/(^|\/)$/, "$1index.html");
    const file =
      BuildFile.all.get(path) ??
      // Netlify writes the links to pages in lower case.
      [...BuildFile.all.values()].find(
        (each) => each.entry.twin && each.path.toLowerCase() === path,
      );
    const version = url.searchParams.get("v");
    return file && (!version || version === versionFrom(file.entry.integrity)) ? file : undefined;
  }

  static async missing(): Promise<BuildFile[]> {
    const kept = new Set((await (await openCache(site)).keys()).map(({ url }) => url));
    return [...BuildFile.all.values()].filter((file) => !kept.has(file.key));
  }

  static async isCacheEmpty(): Promise<boolean> {
    return (await (await openCache(site)).keys()).length === 0;
  }

  static async forgetOtherBuilds(): Promise<void> {
    const cache = await openCache(site);
    const current = new Set([...BuildFile.all.values()].map((file) => file.key));
    const stale = (await cache.keys()).filter(({ url }) => !current.has(url));
    await Promise.all(stale.map((request) => cache.delete(request)));
  }

  /** Where the host has the bytes that were built. */
  get source(): string {
    return fileUrl(site, this.entry.twin ?? this.path);
  }

  /** The headers are the build's too, and never the cache's. */
  response(body: BodyInit): Response {
    return new Response(body, { headers: { "Content-Type": this.entry.type } });
  }

  /** A damaged copy is thrown away. Storage that is forbidden or broken counts as empty. */
  async fromCache(): Promise<Response | undefined> {
    try {
      const cache = await openCache(site);
      const data = await (await cache.match(this.key))?.arrayBuffer();
      if (data && (await integrityOf(data)) === this.entry.integrity) return this.response(data);
      if (data) await cache.delete(this.key);
    } catch {}
    return undefined;
  }

  /** This file, if `data` is it. Then it is kept, as long as there is room. */
  async accept(data: ArrayBuffer): Promise<Response | undefined> {
    const built = await asBuilt(data, this.entry.integrity);
    if (!built) return undefined;
    await this.keep(built).catch(() => {});
    return this.response(built);
  }

  async fetchAndKeep(): Promise<void> {
    const { integrity } = this.entry;
    // With its version, so that no cache on the way answers with the last build's.
    const url = `${this.source}?v=${versionFrom(integrity)}`;
    await this.keep(await download(url, { integrity, cache: "no-cache" }));
  }

  private async keep(data: ArrayBuffer): Promise<void> {
    await (await openCache(site)).put(this.key, new Response(data));
  }

  private get key(): string {
    return cacheKey(site, this.path, this.entry.integrity);
  }
}
