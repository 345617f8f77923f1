/** What text, prose and tables say. */

import { translating } from "../core/translate";

export const translator = translating({
  wrap: ["Wrap lines", "自动换行"],
  copy: ["Copy", "复制"],
  copyText: ["Copy this text", "复制这段文字"],
  copyTable: ["Copy the rows for a spreadsheet", "复制这些行，可粘贴到电子表格"],
  copied: ["Copied", "已复制"],
  copyFailed: ["The browser refused to copy.", "浏览器不允许复制。"],
  table: ["Table", "表格"],
  sortBy: ["Sort by {name}", "按“{name}”排序"],
  columnNumber: ["column {number}", "第 {number} 列"],
  filter: ["Filter rows", "筛选行"],
  filterHelp: [
    "Words to look for, or a comparison such as “{name} > 10”",
    "输入要查找的词，或比较式，例如“{name} > 10”",
  ],
  rows: ["{count} rows", "{count} 行"],
  someRows: ["{shown} of {count} rows", "{count} 行中的 {shown} 行"],
  firstRows: [
    "Only the first {sent} of {count} rows are here. Write a file to get them all.",
    "共 {count} 行，这里只有前 {sent} 行。如需全部，请写入文件。",
  ],
  noRows: ["No rows", "没有数据"],
  noMatch: ["No row matches", "没有符合条件的行"],
  saveTable: ["Save the rows as {format}", "将这些行保存为 {format}"],
});

export type Say = ReturnType<typeof translator>;
