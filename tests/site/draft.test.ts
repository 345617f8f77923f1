import { beforeEach, expect, test } from "vitest";
import { Draft } from "../../site/src/cell/core/draft";
import type { Language } from "../../site/src/events";

const EN = '# Runs\nn = 5  # few\nprint(f"Found {n}")\nlabel("degree")';
const ZH = '# 次数\nn = 5  # 少量\nprint(f"找到 {n}")\nlabel("度")';

const items = new Map<string, string>();
const storage = {
  getItem: (key: string) => items.get(key) ?? null,
  setItem: (key: string, value: string) => void items.set(key, value),
  removeItem: (key: string) => void items.delete(key),
};

const home = () => ({ key: "key" });

function open(original: string, language: Language = "en") {
  const draft = new Draft(() => storage, home, original, language);
  return { draft, code: draft.load(), updated: draft.lessonUpdated };
}

beforeEach(() => items.clear());

test("opens version 1", () => {
  items.set("key", '{"version":1,"code":"a = 2","base":"a = 1","language":"en"}');
  expect(open("a = 1")).toMatchObject({ code: "a = 2", updated: false });
});

test("an emptied cell is a draft too", () => {
  open(EN).draft.save("");
  expect(open(EN).code).toBe("");
});

test("a cell edited back to the original follows the lesson again", () => {
  const { draft } = open("a = 1");
  draft.save("a = 2");
  draft.save("a = 1");
  expect(open("a = 3")).toMatchObject({ code: "a = 3", updated: false });
});

test("an update is offered until the reader declines it", () => {
  open("a = 1").draft.save("mine");
  open("a = 2").draft.save("mine, more");
  const { draft, code, updated } = open("a = 2");
  expect([code, updated]).toEqual(["mine, more", true]);
  draft.declineUpdate();
  draft.save(code);
  expect(open("a = 2").updated).toBe(false);
});

test("another language is no update, and brings its comments", () => {
  open(EN).draft.save(`${EN.replace("5", "9")}\n# mine`);
  const chinese = open(ZH, "zh");
  expect(chinese).toMatchObject({ code: `${ZH.replace("5", "9")}\n# mine`, updated: false });
  chinese.draft.save(ZH.replace("5", "7"));
  expect(open(EN)).toMatchObject({ code: EN.replace("5", "7"), updated: false });
});

test("a string that the reader uses is not translated", () => {
  open(EN).draft.save(`${EN}\nsize = data["degree"]`);
  expect(open(ZH, "zh").code).toBe(`${ZH.replace("度", "degree")}\nsize = data["degree"]`);
});

test("an update is noticed across languages, and in comments within one", () => {
  open(EN).draft.save("mine");
  expect(open(ZH.replace("5", "6"), "zh")).toMatchObject({ code: "mine", updated: true });
  expect(open(EN.replace("few", "some")).updated).toBe(true);
});

test.each(["{", "null", "3", '{"code":5}'])("ignores the stored value %s", (value) => {
  items.set("key", value);
  expect(open(EN).code).toBe(EN);
});

test("forbidden storage is reported, not thrown", () => {
  const forbidden = () => {
    throw new Error("SecurityError");
  };
  const draft = new Draft(forbidden, home, EN, "en");
  expect([draft.load(), draft.save("a")]).toEqual([EN, false]);
});
