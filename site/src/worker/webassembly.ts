/** Runs Python's own WebAssembly modules: here, or in small workers that hold nothing else. */

import type { PyBuffer, PyProxy } from "pyodide/ffi";

/** A block of memory for the export `name`. The first `written` parts are wanted back. */
interface Frame {
  name: string;
  size: number;
  offsets: number[];
  parts: Uint8Array[];
  written: number;
}

/** The parts that came back, or null if the module ran out of memory. */
type Outcome = Uint8Array[] | null;

interface Exports {
  memory: WebAssembly.Memory;
  reserve(size: number): number;
}

interface KernelWorker {
  /** Frames are answered in the order in which they were sent. */
  send(path: string, frame: Frame): Promise<Outcome>;
  end(): void;
}

// A memory never shrinks, so one that has held a larger frame is dropped after its batch.
const KEPT_FRAME_BYTES = 4e6;

/** Its text is also the small workers' script, so it uses nothing from outside itself. */
function createMachine() {
  const instances = new Map<string, Exports>();
  return (path: string, module: WebAssembly.Module, frame: Frame): Outcome => {
    try {
      const exports =
        instances.get(path) ?? (new WebAssembly.Instance(module).exports as unknown as Exports);
      instances.delete(path);
      const address = exports.reserve(frame.size) >>> 0;
      const place = (part: Uint8Array, i: number) =>
        new Uint8Array(exports.memory.buffer, address + (frame.offsets[i] ?? 0), part.length);
      for (const [i, part] of frame.parts.entries()) place(part, i).set(part);
      Reflect.get(exports, frame.name)(address);
      instances.set(path, exports);
      return frame.parts.slice(0, frame.written).map(place);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) return null;
      throw error;
    }
  };
}

function serve(machine: ReturnType<typeof createMachine>): void {
  self.onmessage = ({ data }: MessageEvent<Parameters<typeof machine>>) => {
    const parts = machine(...data)?.map((part) => part.slice()) ?? null;
    self.postMessage(parts, { transfer: parts?.map((part) => part.buffer) ?? [] });
  };
}

/** The parts are views of Python's memory, which last only until Python runs again. */
function withFrame<T>(frames: PyProxy, position: number, use: (frame: Frame) => T): T {
  const proxy = frames.get(position);
  const [name, size, offsets, arrays, written] = proxy.toJs({ depth: 1 });
  const buffers = arrays.toJs({ depth: 1 }).map((array: PyBuffer) => {
    const buffer = array.getBuffer("u8");
    array.destroy();
    return buffer;
  });
  try {
    const parts = buffers.map((buffer: { data: Uint8Array }) => buffer.data);
    return use({ name, size, offsets: offsets.toJs(), parts, written });
  } finally {
    for (const buffer of buffers) buffer.release();
    for (const each of [proxy, offsets, arrays]) each.destroy();
  }
}

function copyBack(frame: Frame, outcome: Outcome): boolean {
  for (const [i, part] of outcome?.entries() ?? []) frame.parts[i]?.set(part);
  return outcome !== null;
}

/** `communitylab_runner.host.WebAssembly`. */
export function createWebAssemblyHost(read: (path: string) => Uint8Array) {
  const modules = new Map<string, WebAssembly.Module>();
  const idle: KernelWorker[] = [];
  let machine = createMachine();
  let script: string | undefined;

  function compiled(path: string): WebAssembly.Module {
    const module = modules.get(path) ?? new WebAssembly.Module(read(path) as BufferSource);
    modules.set(path, module);
    return module;
  }

  function newWorker(): KernelWorker {
    const text = `(${serve})((${createMachine})())`;
    script ??= URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    const worker = new Worker(script, { name: "kernels" });
    const waiting: PromiseWithResolvers<Outcome>[] = [];
    worker.onmessage = ({ data }: MessageEvent<Outcome>) => waiting.shift()?.resolve(data);
    worker.onerror = (event) => {
      const error = new Error(event.message ?? "A worker did not start.");
      for (const answer of waiting.splice(0)) answer.reject(error);
    };
    return {
      send(path, frame) {
        const parts = frame.parts.map((part) => part.slice());
        const transfer = parts.map((part) => part.buffer);
        worker.postMessage([path, compiled(path), { ...frame, parts }], transfer);
        const answer = Promise.withResolvers<Outcome>();
        waiting.push(answer);
        return answer.promise;
      },
      end: () => worker.terminate(),
    };
  }

  const inBrowser = typeof Worker !== "undefined";
  return {
    cores: inBrowser ? navigator.hardwareConcurrency : 1,
    /** Only Chromium tells, and the others may be phones. */
    gigabytes: (inBrowser && Reflect.get(navigator, "deviceMemory")) || 4,

    run_here: (path: string, frames: PyProxy, position: number): boolean =>
      withFrame(frames, position, (frame) => {
        const done = copyBack(frame, machine(path, compiled(path), frame));
        if (frame.size > KEPT_FRAME_BYTES && position === frames.length - 1) {
          machine = createMachine();
        }
        return done;
      }),

    /** `next()` gives the position of each frame as it finishes, or -1 if memory ran out. */
    share(path: string, borrowed: PyProxy, workers: number) {
      const frames = borrowed.copy();
      const count: number = frames.length;
      const slots = Array.from({ length: count }, () => Promise.withResolvers<number>());
      let [sent, finished, told, closed] = [0, 0, 0, false];

      async function work(worker: KernelWorker): Promise<void> {
        let small = true;
        async function feed(wanted: () => boolean): Promise<void> {
          while (sent < count && !closed && wanted()) {
            const position = sent++;
            const outcome = await withFrame(frames, position, (frame) => {
              small &&= frame.size <= KEPT_FRAME_BYTES;
              return worker.send(path, frame);
            });
            if (closed) break;
            const done = withFrame(frames, position, (frame) => copyBack(frame, outcome));
            slots[finished++]?.resolve(done ? position : -1);
          }
        }
        // A second frame waits in the worker, which would otherwise idle between two. The last
        // ones do not, so that whichever worker is free takes them.
        await Promise.all([feed(() => true), feed(() => small && count - sent > 2 * workers)]);
        if (small) idle.push(worker);
        else worker.end();
      }

      for (let i = 0; i < workers; i++) {
        work(idle.pop() ?? newWorker()).catch((error) => slots[finished++]?.reject(error));
      }
      return {
        next: () => slots[told++]?.promise,
        close() {
          closed = true;
          frames.destroy();
        },
      };
    },
  };
}
