/**
 * A new build's worker takes over only when it has its own version of all that the last one kept.
 * Until then, and if it never gets that far, the last one goes on serving its whole copy.
 */

import { askMissing } from "../offline/cache";
import { fetchEach } from "../offline/pool";
import { BuildFile } from "./files";

const ANSWER_MS = 20_000;

/** The same for a file and its successor, also where the name holds a hash. */
function kind({ path }: { path: string }): string {
  return path.replace(/[\da-f]{12}(?=\.\w+$)/, "");
}

/** Rejects if a file cannot be had or kept. What it has fetched serves the next attempt. */
export async function replaceCopyOf(predecessor: ServiceWorker): Promise<void> {
  if (await BuildFile.isCacheEmpty()) return;
  // With no answer, its copy may be whole.
  const silence = new Promise<[]>((resolve) => setTimeout(resolve, ANSWER_MS, []));
  const lacked = new Set((await Promise.race([askMissing(predecessor), silence])).map(kind));
  const wanted = (await BuildFile.missing()).filter((file) => !lacked.has(kind(file)));
  await fetchEach(wanted, (file) => file.fetchAndKeep());
}
