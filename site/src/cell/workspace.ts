/** The files in Python's working directory: those that cells bring, and those the reader adds. */

import type { RunEnd } from "../events";
import { python } from "../python/client";
import { DownloadError } from "../python/download";
import { writeString } from "./core/syntax";

/** Name in the working directory to address. */
export type CellFiles = Map<string, string>;

class Workspace {
  private version = 0;
  /** The version that each of the reader's files brought. */
  private readonly added = new Map<string, number>();
  private readonly declared = new Set<string>();
  private readonly fetched: CellFiles = new Map();
  private reading: Promise<unknown> = Promise.resolve();

  /** Reads a cell's `files` attribute. */
  declare(attribute: string): CellFiles {
    const files: CellFiles = new Map();
    const folder = new URL(".", document.baseURI).pathname;
    for (const reference of attribute.match(/\S+/g) ?? []) {
      const [address = "", given] = reference.split("#");
      const { href, pathname } = new URL(address, document.baseURI);
      const start = pathname.startsWith(folder) ? folder.length : pathname.lastIndexOf("/") + 1;
      const path = given || pathname.slice(start);
      const name = decodeURIComponent(path.replace(/%(?![\da-f]{2})/gi, "%25"));
      files.set(name, href);
      this.declared.add(name);
    }
    return files;
  }

  has(name: string): boolean {
    return this.added.has(name) || this.declared.has(name);
  }

  /** Changes when the reader adds or replaces a file that `code` names. */
  stamp(code: string): string {
    return [...this.added]
      .filter(([name]) => code.includes(name) || code.includes(writeString(name)))
      .join();
  }

  /** Other code may open files that it does not name. */
  versionFor({ code, readOnly }: { code: string; readOnly: boolean }): string {
    return readOnly ? this.stamp(code) : String(this.version);
  }

  /** Resolves with false if the file cannot be read, as a folder cannot. */
  add(file: File): Promise<boolean> {
    this.version += 1;
    const reading = this.reading.then(async () => {
      // A copy: the File stops being readable once the reader saves over it.
      const bytes = await file.arrayBuffer().catch(() => null);
      if (!bytes) return false;
      python.addFile(file.name, new Blob([bytes]));
      this.added.set(file.name, ++this.version);
      return true;
    });
    this.reading = reading;
    return reading;
  }

  async prepare({ files }: { files: CellFiles }): Promise<RunEnd | null> {
    python.warmUp();
    await this.reading;
    try {
      await Promise.all([...files].map(([name, url]) => this.fetch(name, url)));
      return null;
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      return { outcome: "download-failed", file: error.file, problem: error.problem };
    }
  }

  /** A file of the reader's is never replaced by a cell's of the same name. */
  private async fetch(name: string, url: string): Promise<void> {
    if (this.added.has(name) || this.fetched.get(name) === url) return;
    const data = await python.download(url);
    if (!this.added.has(name)) python.addFile(name, data);
    this.fetched.set(name, url);
  }
}

export const workspace = new Workspace();
