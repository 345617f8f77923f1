/** All but pages comes from the cache, and else from the network with its hash checked. */

import { DAMAGED_STATUS } from "../python/download";
import { versionOf } from "../versions";
import type { BuildFile } from "./files";

export async function resource(file: BuildFile, request: Request): Promise<Response> {
  const cached = await file.fromCache();
  if (cached) return cached;
  const url = file.entry.twin ? file.source : request.url;
  const get = (cache: RequestCache) => fetch(url, { cache, signal: request.signal });
  const response = await get(request.cache === "reload" ? "reload" : "no-cache");
  if (!response.ok || !response.body) return response;
  // A script's fetch() fails if the download breaks off; a picture or a stylesheet would be used.
  if (request.destination === "") {
    // The page checks a file that it names by version, and can then tell the reader to reload.
    const isCheckedByPage = versionOf(request.url) !== undefined;
    return file.response(checkedStream(file, response.body, isCheckedByPage));
  }
  return (
    (await file.accept(await response.arrayBuffer())) ??
    (await file.accept(await (await get("reload")).arrayBuffer())) ??
    new Response(null, { status: DAMAGED_STATUS })
  );
}

/** Passes the bytes on as they come, for the progress bar, but not the end of a wrong file. */
function checkedStream(
  file: BuildFile,
  body: ReadableStream<Uint8Array<ArrayBuffer>>,
  evenIfWrong: boolean,
) {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  return body.pipeThrough(
    new TransformStream({
      transform(chunk, next) {
        if (chunks.length > 0) next.enqueue(chunks.at(-1));
        chunks.push(chunk);
      },
      async flush(next) {
        const isRight = await file.accept(await new Blob(chunks).arrayBuffer());
        if (!isRight && !evenIfWrong) next.error(new Error(`${file.path} has the wrong hash`));
        else if (chunks.length > 0) next.enqueue(chunks.at(-1));
      },
    }),
  );
}
