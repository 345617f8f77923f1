// Run, Stop, a link and offline use in Firefox, which Playwright cannot drive. test_firefox.py starts this,
// and takes the server down when it reads "saved".

import { once } from "node:events";
import puppeteer from "puppeteer-core";

const [executablePath, url, link] = process.argv.slice(2);
const browser = await puppeteer.launch({ browser: "firefox", executablePath });
const page = await browser.newPage();
page.setDefaultTimeout(120_000);

const report = (value) => console.log(JSON.stringify(value));
const shows = (selector, text) =>
  page.waitForFunction(
    (selector, text) => document.querySelector(selector).textContent.includes(text),
    { polling: 100 },
    selector,
    text,
  );
const run = (code) =>
  page.$eval(
    "py-cell",
    async (cell, code) => {
      cell.code = code ?? cell.code;
      await cell.run();
      const output = cell.querySelector("[data-output]");
      const figures = output.querySelectorAll("img").length;
      return { state: cell.getAttribute("state"), text: output.textContent, figures };
    },
    code,
  );

try {
  await page.goto(url);
  const lesson = await page.$eval("py-cell", (cell) => cell.code);
  report(await run(null));

  const endless = run("print('looping')\nwhile True: pass");
  await shows("[data-output]", "looping");
  await page.$eval("py-cell", (cell) => cell.stop());
  report(await endless);

  await page.evaluate((link) => (location.hash = link), link);
  await shows("py-cell", "came from a link");
  await page.$eval(".cl-run", (button) => button.click());
  await page.waitForSelector("py-cell:is([state=error], [state=done])");
  report(await page.$eval("[data-output]", (output) => output.textContent));
  await page.$eval(".cl-notice button", (backToMine) => backToMine.click());

  await shows("offline-save", "MB");
  await page.$eval("offline-save button", (button) => button.click());
  await shows("offline-save", "Saved");
  report("saved");
  await once(process.stdin, "data");

  await page.reload();
  report(await run(lesson));
  report(await run("import networkx as nx\nprint(nx.pagerank(nx.path_graph(2)))"));
} finally {
  await browser.close();
  process.stdin.destroy();
}
