/** The explorer's words, in English and Chinese. */

import { translating } from "../../core/translate";
import { UNASSIGNED } from "./data";
import type { Group } from "./model";

export const translator = translating({
  explorer: ["Network explorer", "网络浏览器"],
  picture: [
    "The network. Arrow keys move it, + and − zoom, and 0 shows all. The tables list every node.",
    "网络图。方向键平移，+ 和 − 缩放，0 显示全图。表格中列有全部节点。",
  ],
  zoomIn: ["Zoom in", "放大"],
  zoomOut: ["Zoom out", "缩小"],
  fit: ["Fit to view", "显示全图"],
  wheel: ["Hold Ctrl and scroll to zoom", "按住 Ctrl 并滚动即可缩放"],
  wheelApple: ["Hold ⌘ and scroll to zoom", "按住 ⌘ 并滚动即可缩放"],
  twoFingers: ["Use two fingers to move and zoom", "用双指移动和缩放"],
  fullScreen: ["Full screen", "全屏"],
  leaveFullScreen: ["Leave full screen", "退出全屏"],
  search: ["Find a node, or paste a list", "查找节点，或粘贴名单"],
  allMatches: ["All {count} matches", "全部 {count} 个匹配项"],
  matches: ["Names with “{name}”", "名称含“{name}”的节点"],
  findList: ["Find these {count} names", "查找这 {count} 个名称"],
  found: ["Found {found} of {count} names", "{count} 个名称中找到 {found} 个"],
  wasFiltered: ["“{name}” was filtered out of this network.", "“{name}”已被筛选条件剔除。"],
  noSuch: ["“{name}” is not in this network.", "网络中没有“{name}”。"],
  didYouMean: ["Did you mean:", "是否要找："],
  filteredOut: ["Filtered out ({count})", "已被筛除（{count} 个）"],
  notFound: ["Not in this network ({count})", "不在网络中（{count} 个）"],
  colorBy: ["Colour", "着色"],
  byCommunity: ["community", "社团"],
  seenAs: ["Axes", "坐标轴"],
  hideUncertain: ["Hide uncertain", "隐藏不确定的节点"],
  hideUncertainHelp: [
    "Hides unassigned nodes, and those with an agreement below 0.8",
    "隐藏未归类的节点，以及一致度低于 0.8 的节点",
  ],
  saveFigure: ["Save this view as {format}", "将当前视图保存为 {format}"],
  savePage: [
    "Save the explorer as one HTML file that opens offline",
    "将网络浏览器保存为一个可离线打开的 HTML 文件",
  ],
  saveFailed: [
    "The file could not be made. Check the connection.",
    "无法生成文件，请检查网络连接。",
  ],
  community: ["Community {number}", "社团 {number}"],
  unassigned: ["Unassigned", "未归类"],
  unassignedHelp: [
    "Each of these nodes is in no community with others.",
    "这些节点都没有与其他节点同属一个社团。",
  ],
  absent: ["not in this network", "不在此网络中"],
  communities: ["Communities", "社团"],
  nodes: ["Nodes", "节点"],
  nodesOf: ["Nodes: {title}", "节点：{title}"],
  tables: ["Tables", "表格"],
  details: ["Details", "详情"],
  size: ["{nodes} nodes · {edges} edges", "{nodes} 个节点 · {edges} 条边"],
  nodeCount: ["{count} nodes", "{count} 个节点"],
  oneNode: ["1 node", "1 个节点"],
  groupCount: ["{count} communities", "{count} 个社团"],
  oneGroup: ["1 community", "1 个社团"],
  drawn: [
    "{shown} of {count} edges are drawn. Choose a node to see its own.",
    "画出了 {count} 条边中的 {shown} 条。选中节点可查看它自己的边。",
  ],
  drawnShort: ["{shown} of {count} edges are drawn.", "画出了 {count} 条边中的 {shown} 条。"],
  strongestDrawn: ["The {count} strongest are drawn.", "图中画出最强的 {count} 条边。"],
  faded: ["Pale nodes have an agreement below 0.8.", "浅色节点的一致度低于 0.8。"],
  negative: ["Dotted red edges have negative weights.", "红色虚线是负权重的边。"],
  hidden: ["Uncertain nodes hidden: {count}", "已隐藏 {count} 个不确定的节点。"],
  close: ["Clear the selection", "取消选择"],
  viewAlone: ["View alone", "单独查看"],
  showAll: ["Show all", "显示全部"],
  only: ["Only: {title}", "仅显示：{title}"],
  copyNames: ["Copy the names", "复制名称"],
  more: ["{count} more", "另外 {count} 个"],
  members: ["Members, best-linked first", "成员（按连接强度排序）"],
  neighbours: ["Neighbours ({count})", "邻居（{count} 个）"],
  membersColumn: ["members, best-linked first", "成员（按连接强度排序）"],
  attributes: ["Attributes", "属性"],
  votes: ["Where the {count} runs put it", "{count} 次运行把它分到哪里"],
  inRuns: ["in {count} runs", "{count} 次"],
  inOneRun: ["in 1 run", "1 次"],
  votedAlone: ["In no community", "不在任何社团"],
  acrossLevels: ["At each scale", "各尺度下的社团"],
  acrossSides: ["In each result", "在两个结果中"],
  membersAt: ["Its nodes in {heading}", "其节点在 {heading} 中的归属"],
  membersAtScale: ["Its nodes at {heading}", "其节点在 {heading} 时的归属"],
  sets: ["Enriched sets", "富集的集合"],
  overlap: ["{overlap} of {size} · q = {q}", "{overlap} / {size} · q = {q}"],
  moved: ["Nodes that clearly moved", "明显改变归属的节点"],
  hasMoved: ["It moved by more than the runs’ own noise.", "其归属的变化超出了运行本身的波动。"],
  scales: ["Scales, from coarse to fine", "尺度：从粗到细"],
  sides: ["The two results", "两个结果"],
  smallGroups: ["Small communities and unassigned nodes", "小社团和未归类的节点"],
  otherValues: ["other, or none", "其他或无"],
  node: ["node", "节点"],
  id: ["id", "标识符"],
  degree: ["neighbours", "邻居数"],
  strength: ["strength", "强度"],
  movedColumn: ["moved", "明显改变归属"],
  yes: ["yes", "是"],
});

export type Say = ReturnType<typeof translator>;

export function counted(count: number): string {
  return count.toLocaleString("en");
}

/** Whole numbers in full, since they may be ids, and others to three digits. */
export function written(value: string | number): string {
  if (typeof value === "string" || Number.isInteger(value)) return `${value}`;
  const size = Math.abs(value);
  if (size >= 100) return value.toFixed(0);
  return size < 0.001 ? value.toExponential(1) : `${+value.toPrecision(3)}`;
}

/** "Community 3", or "3 ribosome" where it has a name. */
export function titleOf({ label, name }: Group, t: Say): string {
  if (label === UNASSIGNED) return t("unassigned");
  return name ? `${label + 1} ${name}` : t("community", { number: label + 1 });
}

export function nodeCount(count: number, t: Say): string {
  return t(count === 1 ? "oneNode" : "nodeCount", { count: counted(count) });
}
