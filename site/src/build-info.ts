/** Where this build's files are. The builder fills in `BUILD` when it bundles the script. */

import type { RuntimeManifest } from "./python/protocol";

declare const BUILD: {
  runtime: RuntimeManifest;
  stylesheet: string;
  libraryWheel: string;
  explorer: { script: string; page: string };
  completions: Record<string, string>;
};

// Read while the script is first evaluated: `currentScript` is null afterwards.
const siteRoot = new URL(".", (document.currentScript as HTMLScriptElement).src);

/** The absolute address of a path within the site. */
export function siteUrl(path: string): string {
  return new URL(path, siteRoot).href;
}

/** Paths within the site, for `siteUrl`. */
export const build = BUILD;
