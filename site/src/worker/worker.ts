/** The worker: takes the page's messages in order, and warms Python up when there are none. */

import type { Asset, FromWorker, RuntimeManifest, Start, ToWorker } from "../python/protocol";
import { Assets } from "./assets";
import { assertConfined } from "./confinement";
import { describeCrash } from "./crash";
import { adaptToDevice } from "./internals";
import { Interpreter, type Platform } from "./interpreter";
import { Interruption } from "./interruption";
import { preparePyodide } from "./load-pyodide";

type Task = (python: Interpreter) => unknown;

// Bound now, since a cell can reach the worker's globals.
const post: (message: FromWorker) => void = self.postMessage.bind(self);
const crashed = (error: unknown) => post({ type: "ended", end: describeCrash(error) });
const toBlob = (data: Uint8Array) => new Blob([data as Uint8Array<ArrayBuffer>]);
const toBytes = async (data: Blob) => new Uint8Array(await data.arrayBuffer());

const assets = new Assets(post);
const interruption = new Interruption();
const requests: Task[] = [];
const warmUps: Task[] = [];
let wake = () => {};
let answer = (_line: string) => {};

function platformFor({ manifest, confined }: Start): Platform {
  return {
    interactive: true,
    confined,
    loadPyodide: preparePyodide(assets, manifest),
    load: (asset) => assets.load(asset),
    loadNow: (asset) => assets.loadNow(asset),
    output: (event) => post({ type: "output", event }),
    ask: (prompt) =>
      new Promise((resolve) => {
        answer = resolve;
        post({ type: "question", prompt });
      }),
    keepPackages: (data) => post({ type: "packages", data: toBlob(data) }),
    interrupted: () => interruption.isAsked,
    crashed,
  };
}

function schedule(queue: Task[], task: Task): void {
  queue.push(task);
  wake();
}

async function scheduleWarmUps(manifest: RuntimeManifest): Promise<void> {
  for (const [stage, asset] of manifest.early.entries()) {
    await assets.arrival(asset);
    schedule(warmUps, (python) => python.warmUp(stage));
  }
}

/** A Python that cannot be suspended would download the asset a second time rather than wait. */
async function unlessSuspending(asset: Asset): Promise<void> {
  if ("Suspending" in WebAssembly) return;
  post({ type: "need", asset });
  await assets.arrival(asset);
}

async function serve(start: Start): Promise<never> {
  const { manifest } = start;
  adaptToDevice(start.device);
  if (start.confined) await assertConfined();
  void scheduleWarmUps(manifest);
  const python = await Interpreter.start(platformFor(start), manifest);
  for (const asset of manifest.early.slice(0, 1)) await unlessSuspending(asset);
  post({ type: "ready" });
  for (;;) {
    const task = requests.shift() ?? warmUps.shift();
    if (task) await task(python);
    else await new Promise<void>((resolve) => (wake = resolve));
    // Let in the messages that came while Python was busy, so that a Run goes before a warm-up.
    if (warmUps.length > 0) await new Promise((resolve) => setTimeout(resolve));
  }
}

function receive(message: ToWorker): void {
  switch (message.type) {
    case "start":
      assets.site = message.site;
      serve(message).catch(crashed);
      break;
    case "asset":
      assets.receive(message.integrity, message.data);
      break;
    case "expect":
      schedule(requests, () => unlessSuspending(message.asset));
      break;
    case "answer":
      answer(message.line);
      break;
    case "file":
      schedule(requests, async (python) =>
        python.addFile(message.name, await toBytes(message.data)),
      );
      break;
    case "packages":
      schedule(requests, async (python) => python.restorePackages(await toBytes(message.data)));
      break;
    case "run":
      schedule(requests, async (python) => {
        interruption.watch(message.lifeline);
        post({ type: "ended", end: await python.run(message.request) });
      });
      break;
    case "export":
      schedule(requests, async (python) => {
        const data = await python.exportFigure(message.id, message.format);
        post({ type: "exported", data: data && toBlob(data) });
      });
  }
}

self.addEventListener("message", ({ data }: MessageEvent<ToWorker>) => receive(data));
// Fatal errors are reported through `crashed`; others, from a cell's stray callbacks, end nothing.
for (const stray of ["error", "unhandledrejection"]) {
  self.addEventListener(stray, (event) => event.preventDefault());
}
