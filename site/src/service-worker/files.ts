/** This build's files, and a cache that gives back only their true bytes. */

import { cacheKey, type MissingFile, openCache } from "../offline/cache";
import { asBuilt } from "../python/integrity";

interface Entry {
  integrity: string;
  bytes: number;
  type: string;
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
    const file = BuildFile.all.get(decodeURIComponent(inside).replace(/(^|\/)$/, "$1index.html"));
    return file?.hexHash().startsWith(url.searchParams.get("v") ?? "") ? file : undefined;
  }

  static async missing(): Promise<MissingFile[]> {
    const kept = new Set((await (await openCache(site)).keys()).map(({ url }) => url));
    return [...BuildFile.all.values()]
      .filter((file) => !kept.has(file.key))
      .map(({ path, entry }) => ({ path, bytes: entry.bytes }));
  }

  static async forgetOtherBuilds(): Promise<void> {
    const cache = await openCache(site);
    const current = new Set([...BuildFile.all.values()].map((file) => file.key));
    const stale = (await cache.keys()).filter(({ url }) => !current.has(url));
    await Promise.all(stale.map((request) => cache.delete(request)));
  }

  async matches(data: Blob): Promise<boolean> {
    return (await asBuilt(await data.arrayBuffer(), this.entry.integrity)) !== null;
  }

  /** The headers are the build's too, and never the cache's. */
  response(body: BodyInit): Response {
    return new Response(body, { headers: { "Content-Type": this.entry.type } });
  }

  /** A damaged copy is thrown away. Storage that is forbidden or broken counts as empty. */
  async fromCache(): Promise<Response | undefined> {
    try {
      const cache = await openCache(site);
      const data = await (await cache.match(this.key))?.blob();
      if (data && (await this.matches(data))) return this.response(data);
      if (data) await cache.delete(this.key);
    } catch {}
    return undefined;
  }

  /** Whether `data` is this file. If it is, it is kept, as long as there is room. */
  async accept(data: Blob): Promise<boolean> {
    if (!(await this.matches(data))) return false;
    await openCache(site)
      .then((cache) => cache.put(this.key, new Response(data)))
      .catch(() => {});
    return true;
  }

  private get key(): string {
    return cacheKey(site, this.path, this.entry.integrity);
  }

  private hexHash(): string {
    const hash = atob(this.entry.integrity.slice("sha256-".length));
    return [...hash].map((byte) => byte.charCodeAt(0).toString(16).padStart(2, "0")).join("");
  }
}
