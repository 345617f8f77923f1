/** `sw.js`. Each page names its files by version, so two builds never mix. */

import type { MissingFile } from "../offline/cache";
import { BuildFile } from "./files";
import { page } from "./pages";
import { resource } from "./resources";
import { replaceCopyOf } from "./update";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const url = new URL(request.url);
  const file = BuildFile.at(url);
  if (request.mode !== "navigate") {
    if (file) event.respondWith(resource(file, request));
  } else if (file) event.respondWith(page(file, event));
  else {
    // A folder's address without its last slash, which offline no host is there to add.
    url.pathname += "/";
    if (BuildFile.at(url)) event.respondWith(Response.redirect(url));
  }
});

self.addEventListener("message", (event) => {
  const describe = ({ path, entry }: BuildFile): MissingFile => ({ path, bytes: entry.bytes });
  // A page that was opened with a hard reload is not controlled until it is claimed.
  const missing = self.clients.claim().then(BuildFile.missing);
  event.waitUntil(missing.then((files) => event.ports[0]?.postMessage(files.map(describe))));
});

self.addEventListener("install", (event) => {
  const { active } = self.registration;
  event.waitUntil(Promise.resolve(active && replaceCopyOf(active)).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), BuildFile.forgetOtherBuilds()]));
});
