/** Everything the cell says, in English and Chinese. */

import { translating } from "./translate";

const MESSAGES = {
  cell: ["Python cell {id}", "Python 单元格 {id}"],
  editor: ["Python code", "Python 代码"],
  editorKeys: [
    "{modifier}+Enter runs · Esc then Tab leaves",
    "{modifier}+Enter 运行 · 先按 Esc 再按 Tab 离开",
  ],
  completions: ["Completions", "补全建议"],
  run: ["Run", "运行"],
  check: ["Check", "检查"],
  stop: ["Stop", "停止"],
  reset: ["Reset", "重置"],
  copy: ["Copy", "复制"],
  share: ["Share", "分享"],
  addFile: ["Add file", "添加文件"],
  download: ["Download {name}", "下载 {name}"],
  downloadLesson: ["This lesson, with your edits:", "下载本课（含你的修改）："],
  retry: ["Retry", "重试"],
  reload: ["Reload the page", "刷新页面"],
  discard: ["Discard", "丢弃"],
  undo: ["Undo", "撤销"],
  close: ["Close", "关闭"],
  showCell: ["Go to that cell", "转到该单元格"],

  queued: ["Waiting…", "等待中……"],
  queuedBehind: ["Waiting for cell {number}…", "正在等待第 {number} 个单元格……"],
  queuedBehindNamed: [
    "Waiting for cell {number} ({id})…",
    "正在等待第 {number} 个单元格（{id}）……",
  ],
  starting: ["Starting Python…", "正在启动 Python……"],
  loading: ["Loading {name}…", "正在加载 {name}……"],
  running: ["Running…", "运行中……"],
  awaitingInput: ["Waiting for your input…", "等待输入……"],
  done: ["Done in {seconds} s", "运行完成，用时 {seconds} 秒"],
  stopped: ["Stopped", "已停止"],
  error: ["Error", "运行出错"],
  errorOnLine: ["Error on line {line}", "第 {line} 行出错"],
  notRun: ["Not run", "未运行"],
  earlierFailed: [
    "This cell continues an earlier one, which ended in an error.",
    "本单元格接续前面的单元格，而那个单元格运行出错。",
  ],
  earlierHeld: [
    "This cell continues one whose code came from a link. Read and run that one first.",
    "本单元格所接续的单元格含有来自链接的代码，请先阅读并运行那个单元格。",
  ],
  noSuchParent: [
    "This cell continues “{id}”, but no earlier cell has that id.",
    "本单元格接续“{id}”，但前面没有这个 id 的单元格。",
  ],
  "crashed-memory": [
    "Python ran out of memory. Try a smaller input; the next run starts afresh.",
    "Python 内存不足。请减小数据规模；下次运行时 Python 会重新启动。",
  ],
  "crashed-recursion": [
    "The recursion went too deep for the browser and ended Python. The next run starts afresh.",
    "递归过深，超出浏览器的限制，Python 已退出。下次运行时会重新启动。",
  ],
  "crashed-exit": [
    "The code made Python exit. The next run starts afresh.",
    "代码使 Python 退出了。下次运行时会重新启动。",
  ],
  "crashed-other": [
    "Python crashed. The next run starts afresh.",
    "Python 意外退出。下次运行时会重新启动。",
  ],
  "download-missing": [
    "{file} is missing from this site. If the site has just been updated, reload the page.",
    "网站上缺少 {file}。如果网站刚刚更新过，请刷新页面。",
  ],
  "download-changed": [
    "The site’s copy of {file} has changed since this page was opened. Reload the page.",
    "打开本页之后，网站上的 {file} 已经更新。请刷新页面。",
  ],
  "download-damaged": ["{file} arrived incomplete or damaged.", "下载的 {file} 不完整或已损坏。"],
  "download-stalled": ["The download of {file} has stalled.", "{file} 的下载没有响应。"],
  "download-unreachable": [
    "{file} could not be fetched. Check your connection.",
    "无法获取 {file}，请检查网络连接。",
  ],
  "unavailable-file": [
    "Python cannot run in a page opened as a file. In the site’s folder, run " +
      "“python3 -m http.server”, then open http://localhost:8000/.",
    "直接以文件方式打开的页面无法运行 Python。请在网站目录中执行“python3 -m http.server”，" +
      "再访问 http://localhost:8000/。",
  ],
  "unavailable-browser": [
    "This browser is too old to run Python. It needs Safari or iOS 16.4, Chrome or Edge 112, " +
      "Firefox 121, or later.",
    "浏览器版本过旧，无法运行 Python。需要 Safari 或 iOS 16.4、Chrome 或 Edge 112、" +
      "Firefox 121 及以上版本。",
  ],

  output: ["Output", "输出"],
  recorded: ["Recorded output", "预先记录的输出"],
  "stale-code": ["Out of date: a setting or the code has changed", "输出已过期：设置或代码已修改"],
  "stale-earlier": ["Out of date: an earlier step has changed", "输出已过期：前面的步骤已修改"],
  "stale-file": ["Out of date: a file has changed", "输出已过期：文件已更换"],
  cut: ["… {count} characters left out …", "……此处省略 {count} 个字符……"],
  answer: ["Input", "输入"],
  send: ["Enter", "确定"],
  saveFigure: ["Save figure as {format}", "将图保存为 {format}"],
  figureGone: [
    "This figure came from other code. Run the cell, then save the new one.",
    "这张图不是由当前代码生成的。请先运行单元格，再保存新图。",
  ],
  figureFailed: ["The figure could not be saved as {format}.", "无法将这张图保存为 {format}。"],
  play: ["Play", "播放"],
  pause: ["Pause", "暂停"],
  previousFrame: ["Previous frame", "上一帧"],
  nextFrame: ["Next frame", "下一帧"],
  frame: ["Frame", "帧"],

  parameters: ["Parameters", "参数"],
  chooseFile: ["Choose a file", "选择文件"],
  clearFile: ["Clear", "清除"],
  orDropFile: ["or drop one here", "或拖放到这里"],
  fileGone: ["not in this page yet: choose or drop it", "尚未添加到本页，请选择或拖入"],
  fileAdded: [
    "Added {names}. Code can open added files by name until you leave this page.",
    "已添加 {names}。离开本页之前，代码可以按文件名打开它。",
  ],
  fileUnreadable: [
    "{names} could not be read. If it is a folder, add the files in it.",
    "无法读取 {names}。如果它是文件夹，请添加其中的文件。",
  ],

  inApp: [
    "The browser inside an app such as WeChat often cannot save files. If nothing was saved, " +
      "choose “Open in browser” from its menu, and try there. To take your edits along, press " +
      "Share and open that link instead. To keep a figure, press and hold it.",
    "微信等应用内置的浏览器往往无法保存文件。如果没有保存成功，请点击右上角的菜单，" +
      "选择“在浏览器中打开”后再试。想带上你的修改，请点“分享”，在浏览器中打开复制的链接。" +
      "图片可以长按保存。",
  ],

  copied: ["Code copied", "代码已复制"],
  copyFailed: ["The browser refused to copy.", "浏览器不允许复制。"],
  wasReset: ["The original code is back.", "已恢复原始代码。"],
  lessonUpdated: [
    "This cell has been updated since you edited it. You are seeing your version.",
    "你修改之后，这个单元格有了更新。当前显示的是你的版本。",
  ],
  straysOfPage: [
    "Your edits to cells that this page no longer has ({count})",
    "你的修改所在的单元格已不在本页（{count} 份）",
  ],
  straysOfSite: [
    "Your edits to lessons that this site no longer has ({count})",
    "你的修改所在的课程已不在本站（{count} 份）",
  ],
  discarded: ["Discarded", "已丢弃"],
  useNew: ["Use the new text", "使用新版本"],
  keepMine: ["Keep mine", "保留我的版本"],
  notSaved: [
    "Your edits cannot be saved: this browser’s storage is full or turned off. " +
      "Copy or download them before you leave.",
    "浏览器存储已满或被禁用，无法保存你的修改。离开前请复制或下载代码。",
  ],
  fromLink: [
    "This code came from a link. Read it before you run it. It can open the files that you add, " +
      "but cannot reach other sites until you make it your version.",
    "这段代码来自分享链接，请先阅读再运行。它能读取你添加的文件；" +
      "在你把它存为自己的版本之前，它无法访问其他网站。",
  ],
  asSenderRan: [
    "The link’s sender ran this cell unchanged, so it is shown that way. Your own edits are kept.",
    "链接的发送者没有改动这个单元格，所以这里显示原始代码。你自己的修改仍然保留着。",
  ],
  held: ["Press Run to run code from a link", "来自链接的代码需要你点击“运行”"],
  keepLink: ["Make it my version", "存为我的版本"],
  leaveLink: ["Back to my version", "回到我的版本"],
  linkKept: ["The link’s code is now your version.", "链接中的代码已存为你的版本。"],
  link: ["Link to this code", "这段代码的链接"],
  linkCopied: [
    "Link copied. It holds the code, but no files.",
    "链接已复制，其中只含代码，不含文件。",
  ],
  linkNotCopied: [
    "Copy this link. It holds the code, but no files.",
    "请复制此链接，其中只含代码，不含文件。",
  ],
  tooLongToShare: [
    "This code is too long for a link. Download it and send the file.",
    "代码太长，无法放进链接。请下载后发送文件。",
  ],
  "link-damaged": [
    "The code in this link is damaged, perhaps cut short. Ask for the link again.",
    "链接中的代码已损坏，可能是链接不完整。请重新获取链接。",
  ],
  "link-oversized": ["The code in this link is too large to open.", "链接中的代码太大，无法打开。"],
  "link-newer": [
    "This link was made by a newer version of this site, and cannot be opened here.",
    "此链接由更新版本的网站生成，无法在这里打开。",
  ],
} as const satisfies Record<string, readonly [english: string, chinese: string]>;

export type MessageKey = keyof typeof MESSAGES;
export type Translate = (key: MessageKey, values?: Record<string, string | number>) => string;

export const translator = translating(MESSAGES);
