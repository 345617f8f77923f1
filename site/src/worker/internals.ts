/** Every use of a name that Pyodide or Emscripten does not promise to keep. */

import type { PyodideAPI } from "pyodide";
import type { Device } from "../python/protocol";

export type FileSystem = PyodideAPI["FS"];

/** A node of Emscripten's in-memory file system. */
interface MemoryNode {
  contents: Uint8Array | Record<string, MemoryNode>;
  usedBytes: number;
  node_ops: { mknod(parent: MemoryNode, name: string, mode: number, device: 0): MemoryNode };
}

const REGULAR_FILE = 0o100666;

/** Makes files several times faster than `FS.writeFile`, which looks up each path from the root. */
export class FastFiles {
  private readonly folders = new Map<string, MemoryNode>();

  constructor(private readonly fs: FileSystem) {}

  /** Give the file its bytes, or only its size. `path` starts at the root, with no slash. */
  put(path: string, content: Uint8Array | number): void {
    const slash = path.lastIndexOf("/");
    const folder = this.folder(`/${path.slice(0, Math.max(slash, 0))}`);
    const name = path.slice(slash + 1);
    const node =
      (folder.contents as Record<string, MemoryNode>)[name] ??
      folder.node_ops.mknod(folder, name, REGULAR_FILE, 0);
    if (typeof content !== "number") node.contents = content;
    node.usedBytes = typeof content === "number" ? content : content.length;
  }

  private folder(path: string): MemoryNode {
    let node = this.folders.get(path);
    if (!node) {
      this.fs.mkdirTree(path);
      node = this.fs.lookupPath(path, {}).node as unknown as MemoryNode;
      this.folders.set(path, node);
    }
    return node;
  }
}

/** Under Node: show a real folder at `path`. */
export function mountFolder(fs: FileSystem, folder: string, path: string): void {
  const { filesystems } = fs as unknown as { filesystems: { NODEFS: Emscripten.FileSystemType } };
  fs.mkdirTree(path);
  fs.mount(filesystems.NODEFS, { root: folder }, path);
}

/** Reports the absolute path of every file that is opened, by Python or by the dynamic linker. */
export function watchOpens(fs: FileSystem, report: (path: string) => void): void {
  const open = fs.open;
  fs.open = (...parameters) => {
    const stream = open(...parameters);
    report((stream as unknown as { path: string }).path);
    return stream;
  };
}

/**
 * On an iPhone or iPad, Pyodide calls C functions through JavaScript, to get round a fault of
 * WebKit's there. No stack can be suspended across such a call, so it must not find JSPI.
 */
export function adaptToDevice({ userAgent, platform, maxTouchPoints }: Device): void {
  const posesAsMac = platform === "MacIntel" && maxTouchPoints > 1;
  if (!posesAsMac && !/iPad|iPhone|iPod/.test(userAgent)) return;
  // Pyodide knows an iPad by its touch points, which only a page is told of.
  for (const [name, value] of Object.entries({ userAgent, platform, maxTouchPoints })) {
    Object.defineProperty(navigator, name, { value });
  }
  for (const name of ["Suspending", "promising"]) Reflect.deleteProperty(WebAssembly, name);
}

/**
 * Pyodide has no option for a module that is already compiled, and never settles if its own
 * download of one fails. It gets `module` from the one call by which it instantiates.
 */
export function withCompiledModule<T>(module: WebAssembly.Module, load: () => Promise<T>) {
  const { instantiateStreaming } = WebAssembly;
  return new Promise<T>((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    load().then(resolve, reject);
  });
}

/** After a fatal error, promises that wait on Python never settle; this is the only news of it. */
export function onFatalError(pyodide: PyodideAPI, report: (error: unknown) => void): void {
  (pyodide as unknown as { _api: { on_fatal: typeof report } })._api.on_fatal = report;
}
