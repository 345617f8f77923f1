/**
 * Workers that the browser keeps from every other origin. A blob worker inherits the Content
 * Security Policy of the document that makes it, and hands it on to its own workers.
 */

type Realm = Pick<typeof globalThis, "Blob" | "URL" | "Worker">;

// No script may come from the site either: a worker started from its address would have no policy.
// `worker/confinement.ts` counts on scripts from `data:` being refused.
const POLICY = [
  "default-src 'none'",
  `connect-src 'self' ${location.origin} blob: data:`,
  "script-src blob: 'unsafe-eval'",
  "worker-src blob:",
].join("; ");

let realm: Promise<Realm> | undefined;

function confinedRealm(): Promise<Realm> {
  realm ??= new Promise((resolve) => {
    const frame = document.createElement("iframe");
    frame.style.setProperty("display", "none", "important");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
    frame.onload = () => resolve(frame.contentWindow as unknown as Realm);
    document.documentElement.append(frame);
  });
  return realm;
}

export async function startWorker(script: ArrayBuffer, confined: boolean): Promise<Worker> {
  const { Blob, URL, Worker } = confined ? await confinedRealm() : globalThis;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url, { type: "module", name: "python" });
  URL.revokeObjectURL(url);
  return worker;
}
