import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { readLink, writeLink } from "../../site/src/cell/core/link";

const VERSION_1 = "#code=1.eJyLrlbKTFGyUkpU0lFKzk9JBTILijLzSjQMNZVqYwGHTQjZ";

const pack = (text: string) => `#code=1.${deflateSync(text).toString("base64url")}`;

test("opens version 1", async () => {
  expect(await readLink(VERSION_1)).toEqual({ cells: [{ id: "a", code: "print(1)" }] });
});

test("any text comes back, from characters that need no escaping", async () => {
  const cells = [{ id: "扫描", code: 'print("社团 😀 %20 &#")\n\t\0' }];
  const link = { language: "zh" as const, cells };
  const fragment = (await writeLink(link)) ?? "";
  expect(fragment).toMatch(/^#code=2\.[\w-]+$/);
  expect(await readLink(fragment)).toEqual(link);
});

test("a link that is cut short or altered anywhere never gives other code", async () => {
  const intact = await readLink(VERSION_1);
  for (let end = "#code=".length; end < VERSION_1.length; end++) {
    expect(await readLink(VERSION_1.slice(0, end))).toBe("damaged");
    const altered = `${VERSION_1.slice(0, end)}A${VERSION_1.slice(end + 1)}`;
    expect(["damaged", intact]).toContainEqual(await readLink(altered));
  }
});

test.each(["[]", "{}", "[null]", '[{"id":"a","code":1}]'])("%s is damaged", async (json) => {
  expect(await readLink(pack(json))).toBe("damaged");
});

test("a later format is told from damage", async () => {
  expect(await readLink("#code=3.anything")).toBe("newer");
});

test("size is limited packed and unpacked, in both directions", async () => {
  const noise = createHash("shake256", { outputLength: 40_000 }).digest("base64");
  for (const code of [noise, "a".repeat(5_000_000)]) {
    expect(await writeLink({ language: "en", cells: [{ id: "a", code }] })).toBeNull();
    expect(await readLink(pack(JSON.stringify([{ id: "a", code }])))).toBe("oversized");
  }
});
