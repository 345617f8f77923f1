/** The builder names a file's version in its address, as `?v=<hash>`. */

export function withoutVersion(url: string): string {
  return url.replace(/\?.*/, "");
}

export function versionOf(url: string): string | undefined {
  return /\?v=([\da-f]{12})$/.exec(url)?.[1];
}
