/** Defines the custom elements, and connects them to the page. */

import { PyApp } from "../app/app";
import { build, siteUrl } from "../build-info";
import { withoutVersion } from "../versions";
import { translator } from "./core/messages";
import { h, languageOf } from "./dom";
import { acceptDrops } from "./drops";
import { PyCell } from "./element";
import { followOtherTabs } from "./follow-drafts";
import { LessonDownload } from "./lesson-download";
import { openLink } from "./links";
import { offerMovedDrafts } from "./moved";
import { StrayDraftsOfSite } from "./stray-drafts";

function addStylesheet(): void {
  const href = siteUrl(build.stylesheet);
  const links = document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]");
  if ([...links].some((link) => withoutVersion(link.href) === withoutVersion(href))) return;
  document.head.append(h("link", { rel: "stylesheet", href }));
}

function sayTooOld(): void {
  for (const element of document.querySelectorAll("py-cell")) {
    element.prepend(h("p", {}, translator(languageOf(element))("unavailable-browser")));
  }
}

function start(): void {
  if (customElements.get("py-cell")) return;
  // The newest feature that a cell needs merely to appear.
  if (!("findLast" in Array.prototype)) {
    sayTooOld();
    return;
  }
  customElements.define("py-cell", PyCell);
  customElements.define("py-lesson-download", LessonDownload);
  customElements.define("py-stray-drafts", StrayDraftsOfSite);
  customElements.define("py-app", PyApp);
  offerMovedDrafts();
  followOtherTabs();
  acceptDrops();
  window.addEventListener("hashchange", openLink);
  void openLink();
}

addStylesheet();
// An element that is defined while the page is parsed meets its code too late.
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
