/** Many downloads, a few at a time. */

const PARALLEL_DOWNLOADS = 4;

/** After a failure none starts, and it rejects only when all that had started are over. */
export async function fetchEach<T>(items: T[], fetchOne: (item: T) => Promise<unknown>) {
  const queue = [...items];
  const failures: unknown[] = [];
  async function work() {
    for (let item = queue.shift(); item && !failures.length; item = queue.shift()) {
      await fetchOne(item).catch((error) => failures.push(error));
    }
  }
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
  if (failures.length) throw failures[0];
}
