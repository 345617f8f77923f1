/** Pyodide under Node, for the builder: a job as JSON on stdin, its result as JSON in a file. */

import { readFileSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import type { PyodideAPI, PyodideConfig } from "pyodide";
import type { OutputEvent, RunRequest } from "../events";
import type { Asset, RuntimeManifest } from "../python/protocol";
import { mountFolder, watchOpens } from "./internals";
import { ENVIRONMENT, Interpreter } from "./interpreter";
import { settled } from "./recording";
import { contentOf, decoderReady } from "./zstd";

interface Site {
  root: string;
  manifest: RuntimeManifest;
}

type Job = { pyodide: string; result: string } & (
  | { kind: "compile"; tree: string; code: string }
  | { kind: "trace"; tree: string; stdlib: string; scenes: Record<string, string> }
  | ({ kind: "record"; requests: RunRequest[]; files: Record<string, string> } & Site)
  | ({ kind: "evaluate"; code: string } & Site)
);

const job = (await json(process.stdin)) as Job;

async function loadPyodide(config: PyodideConfig): Promise<PyodideAPI> {
  const module = await import(pathToFileURL(join(job.pyodide, "pyodide.mjs")).href);
  return module.loadPyodide({ packageCacheDir: job.pyodide, ...config });
}

function fail(error: unknown): never {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

async function compile(tree: string, code: string): Promise<null> {
  // Column numbers take a tenth of the download, and show only in the reader's own frames.
  const pyodide = await loadPyodide({ env: { ...ENVIRONMENT, PYTHONNODEBUGRANGES: "1" } });
  mountFolder(pyodide.FS, tree, "/tree");
  pyodide.runPython(code);
  return null;
}

/** For each file that is opened, the scene that opened it first, or "boot". */
async function trace(tree: string, stdlib: string, scenes: Record<string, string>) {
  const firstScene: Record<string, string> = {};
  let scene = "";
  const pyodide = await loadPyodide({
    env: { ...ENVIRONMENT },
    stdLibURL: devNull,
    async fsInit(fs) {
      mountFolder(fs, join(tree, stdlib), `/${stdlib}`);
      watchOpens(fs, (path) => {
        // Pyodide lists the installed packages as it starts; on the site it finds none yet.
        if (scene || !path.includes("site-packages")) firstScene[path.slice(1)] ??= scene || "boot";
      });
    },
  });
  for (const [name, code] of Object.entries(scenes)) {
    scene = name;
    pyodide.runPython(code);
  }
  return firstScene;
}

async function start({ root, manifest }: Site, output: (event: OutputEvent) => void) {
  await decoderReady;
  const loadNow = (asset: Asset) => contentOf(asset, readFileSync(join(root, asset.url)));
  const platform = {
    interactive: false,
    confined: false,
    loadPyodide: (config: PyodideConfig) => loadPyodide({ ...config, stdLibURL: devNull }),
    load: async (asset: Asset) => loadNow(asset),
    loadNow,
    output,
    ask: async () => "",
    keepPackages() {},
    interrupted: () => false,
    crashed: fail,
  };
  return Interpreter.start(platform, manifest);
}

async function record(site: Site, requests: RunRequest[], files: Record<string, string>) {
  const outputs: OutputEvent[][] = [];
  const python = await start(site, (event) => outputs.at(-1)?.push(event));
  for (const [name, path] of Object.entries(files)) {
    python.addFile(name, new Uint8Array(readFileSync(path)));
  }
  for (const request of requests) {
    outputs.push([]);
    const end = await python.run(request);
    if (end.outcome === "crashed") fail(`${request.cell}: ${end.detail}`);
    if (end.outcome !== "done") break;
  }
  return outputs.map(settled);
}

async function evaluate(site: Site, code: string): Promise<string> {
  let printed = "";
  const python = await start(site, (event) => {
    if (event.type === "text" && event.stream === "stdout") printed += event.text;
  });
  await python.pyodide.runPythonAsync(`${code}\n__import__("sys").stdout.flush()`);
  return printed;
}

function perform(): Promise<unknown> {
  switch (job.kind) {
    case "compile":
      return compile(job.tree, job.code);
    case "trace":
      return trace(job.tree, job.stdlib, job.scenes);
    case "record":
      return record(job, job.requests, job.files);
    case "evaluate":
      return evaluate(job, job.code);
  }
}

writeFileSync(job.result, JSON.stringify(await perform().catch(fail)));
process.exit(0);
