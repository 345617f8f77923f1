/** What forms and apps say. */

import { translating } from "../core/translate";

export const translator = translating({
  code: ["Code", "代码"],
  chooseFiles: ["Choose files", "选择文件"],
  orDropFiles: ["or drop them here", "或拖放到这里"],
  giveAgain: [
    "This page keeps no files. Please choose or drop {names} again, or press Clear.",
    "本页不保存文件。请重新选择或拖入 {names}，或点击“清除”。",
  ],
  failed: [
    "This step failed with these files and settings. The cause is shown under Code.",
    "这一步无法用当前的文件和设置完成，原因见“代码”。",
  ],
  otherValue: ["Another value", "其他取值"],
  histogram: ["Threshold on the histogram", "直方图上的阈值"],

  steps: ["Steps", "步骤"],
  views: ["Views", "视图"],
  asNotebook: ["Notebook", "笔记本"],
  asApp: ["Back to one screen", "回到单屏视图"],
  hidePanel: ["Hide the controls", "收起控件"],
  working: ["{step}: {status}", "{step}：{status}"],
  stop: ["Stop", "停止"],
  dropFor: ["Drop to use as: {name}", "松开后用作：{name}"],
  outOfDate: [
    "This is an earlier result, not of the current files and settings.",
    "这是较早的结果，与当前的文件和设置不符。",
  ],
  nothingYet: ["There is nothing to show yet.", "暂时没有可显示的结果。"],
  seeStep: ["See “{step}”", "查看“{step}”"],
  update: ["Update", "更新"],
});
