/** A browser that has not handed the policy of `python/confinement.ts` on must run no link. */

export async function assertConfined(): Promise<void> {
  const forbidden = "data:text/javascript,";
  const escaped = await import(forbidden).catch(() => null);
  if (escaped) throw new Error("This browser cannot confine the code of a link.");
}
