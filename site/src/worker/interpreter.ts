/** Starting Pyodide and the runner: the same stages in the browser and, for the build, in Node. */

import type { PyodideAPI, PyodideConfig } from "pyodide";
import type { PyBuffer, PyProxy } from "pyodide/ffi";
import type { FigureFormat, OutputEvent, RunEnd, RunRequest } from "../events";
import type { Asset, RuntimeManifest } from "../python/protocol";
import { type Archive, LazyFiles, readArchive } from "./file-system";
import { onFatalError, watchOpens } from "./internals";
import { createWebAssemblyHost } from "./webassembly";

export const ENVIRONMENT = {
  // Sets then iterate in the same order at build time and on Run.
  PYTHONHASHSEED: "0",
  MPLBACKEND: "module://communitylab_runner.display.backend",
};
const WORKING_DIRECTORY = "/home/pyodide/work";

/** What differs between the browser and Node. */
export interface Platform {
  /** Whether a reader is watching, who can see progress and answer questions. */
  interactive: boolean;
  /** Whether the browser keeps it from every other origin. */
  confined: boolean;
  loadPyodide(config: PyodideConfig): Promise<PyodideAPI>;
  /** An asset's content. */
  load(asset: Asset): Promise<Uint8Array>;
  /** The same, for when Python cannot be suspended. */
  loadNow(asset: Asset): Uint8Array;
  output(event: OutputEvent): void;
  ask(prompt: string): Promise<string>;
  keepPackages(data: Uint8Array): void;
  /** Whether the page has asked the run to end. */
  interrupted(): boolean;
  crashed(error: unknown): void;
}

interface Index {
  sitePackages: string;
  packageCdn: string;
  packages: string[];
  archives: Archive[];
}

/** `communitylab_runner.session.Session`. */
interface Session {
  run(request: string): Promise<string>;
  export_figure(id: string, format: string): Promise<PyProxy | undefined>;
  warm_up(stage: number): Promise<void>;
  restore_packages(data: Uint8Array): Promise<void>;
}

function takeText(files: Map<string, Uint8Array>, name: string): string {
  const text = new TextDecoder().decode(files.get(name));
  files.delete(name);
  return text;
}

function copyBytes(proxy: PyProxy): Uint8Array {
  const buffer = (proxy as PyBuffer).getBuffer("u8");
  const bytes = (buffer.data as Uint8Array).slice();
  buffer.release();
  return bytes;
}

/** `communitylab_runner.host.Host`. */
function createHost(platform: Platform, files: LazyFiles, pyodide: PyodideAPI) {
  return {
    interactive: platform.interactive,
    webassembly: createWebAssemblyHost((path) => pyodide.FS.readFile(path)),
    confined: platform.confined,
    emit: (event: string) => platform.output(JSON.parse(event)),
    ask: (prompt: string) => platform.ask(prompt),
    interrupted: () => platform.interrupted(),
    missing_for: (path: string) => files.missingFor(path),
    load: async (asset: Asset) => files.unpack(asset.url, await platform.load(asset)),
    load_now: (asset: Asset) => files.unpack(asset.url, platform.loadNow(asset)),
    keep_packages: (data: PyProxy) => platform.keepPackages(copyBytes(data)),
  };
}

/** Text that C code or `os.write` sends straight to a file descriptor. */
function captureDescriptors(pyodide: PyodideAPI, platform: Platform): void {
  let dying = false;
  const writer = (stream: "stdout" | "stderr") => {
    const decoder = new TextDecoder();
    return {
      write(bytes: Uint8Array) {
        const text = decoder.decode(bytes, { stream: true });
        // As Python dies, Pyodide prints a screenful of raw frames, most of them the runner's.
        dying ||= stream === "stdout" && text.startsWith("Stack (most recent call first)");
        if (!dying) platform.output({ type: "text", stream, text });
        return bytes.length;
      },
    };
  };
  pyodide.setStdout(writer("stdout"));
  pyodide.setStderr(writer("stderr"));
}

export class Interpreter {
  private constructor(
    readonly pyodide: PyodideAPI,
    private readonly session: Session,
  ) {}

  static async start(platform: Platform, manifest: RuntimeManifest): Promise<Interpreter> {
    const [boot, runner] = await Promise.all([
      platform.load(manifest.boot).then(readArchive),
      platform.load(manifest.runner).then(readArchive),
    ]);
    const index: Index = JSON.parse(takeText(runner, "index.json"));

    const inPackage = (path: string) => path.startsWith(index.sitePackages);

    let files!: LazyFiles;
    const pyodide = await platform.loadPyodide({
      env: { ...ENVIRONMENT },
      lockFileContents: takeText(boot, "pyodide-lock.json"),
      // Only for packages that the reader's code asks micropip for, and the site does not carry.
      packageBaseUrl: index.packageCdn,
      async fsInit(fs) {
        files = new LazyFiles(fs, index.archives);
        files.declare((path) => !inPackage(path));
        files.write(boot);
      },
    });
    // Only now, since Pyodide reads the metadata of every package that it finds as it starts.
    files.declare(inPackage);
    files.write(runner);
    // Else a package from the CDN would bring its own copies of these.
    for (const name of index.packages) pyodide.loadedPackages[name] = "default channel";
    onFatalError(pyodide, platform.crashed);
    captureDescriptors(pyodide, platform);
    pyodide.FS.mkdirTree(WORKING_DIRECTORY);
    pyodide.FS.chdir(WORKING_DIRECTORY);

    files.write(readArchive(await platform.load(manifest.library)));

    const host = createHost(platform, files, pyodide);
    // C code, such as a font's reader, opens files without the runner hearing of it.
    watchOpens(pyodide.FS, (path) => files.missingFor(path).forEach(host.load_now));
    const session = await pyodide.pyimport("communitylab_runner.start").start(host);
    return new Interpreter(pyodide, session);
  }

  async run(request: RunRequest): Promise<RunEnd> {
    return JSON.parse(await this.session.run(JSON.stringify(request)));
  }

  async exportFigure(id: string, format: FigureFormat): Promise<Uint8Array | null> {
    const data = await this.session.export_figure(id, format);
    if (!data) return null;
    const bytes = copyBytes(data);
    data.destroy();
    return bytes;
  }

  /** Import what the early archive of this number holds. */
  async warmUp(stage: number): Promise<void> {
    await this.session.warm_up(stage);
  }

  async restorePackages(data: Uint8Array): Promise<void> {
    await this.session.restore_packages(data);
  }

  addFile(name: string, data: Uint8Array): void {
    const path = `${WORKING_DIRECTORY}/${name}`;
    this.pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.pyodide.FS.writeFile(path, data, { canOwn: true });
  }
}
