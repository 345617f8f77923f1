/** Pages come from the network when it has them, so that a new build shows at once. */

import type { BuildFile } from "./files";

declare const self: ServiceWorkerGlobalScope;

/** How long a page waits for a network that neither answers nor refuses. */
const PATIENCE_MS = 3000;
const ASKS_TO_SIGN_IN = [401, 407];
/** Every page names it as its generator, whatever the course is called, and this script holds it. */
const NAME = "Community Lab";

export async function page(file: BuildFile, event: FetchEvent): Promise<Response> {
  const network = fromNetwork(file, event);
  event.waitUntil(network.catch(() => {}));
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const prompt = await Promise.race([network.catch(() => undefined), tooLate]);
  return prompt ?? (await file.fromCache()) ?? network;
}

async function fromNetwork(file: BuildFile, event: FetchEvent): Promise<Response> {
  const response = await fetch(event.request, { cache: "no-cache" });
  if (response.type === "opaqueredirect" || ASKS_TO_SIGN_IN.includes(response.status)) {
    return response;
  }
  // A page that is missing may be back in a moment, as while the site is being replaced.
  if (!response.ok) return (await file.fromCache()) ?? response;
  const data = await response.clone().arrayBuffer();
  const built = await file.accept(data);
  if (built) return built;

  const text = new TextDecoder().decode(data);
  if (text.includes(NAME) && text.includes("</html>")) {
    // It is a newer build's, or the host has rewritten it.
    if (!(await file.fromCache())) event.waitUntil(file.fetchAndKeep().catch(() => {}));
    return response;
  }
  if (text && !text.includes(NAME) && (await isReplacedByAnotherSite())) {
    await self.registration.unregister();
    return response;
  }
  return (await file.fromCache()) ?? response;
}

async function isReplacedByAnotherSite(): Promise<boolean> {
  const script = await fetch(self.location.href, { cache: "no-cache" });
  return script.ok ? !(await script.text()).includes(NAME) : script.status === 404;
}
