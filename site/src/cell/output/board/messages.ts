/** What the replay and the game say. */

import { translating } from "../../core/translate";

export const translator = translating({
  nextStage: ["Next stage", "下一阶段"],
  network: ["The network at this step", "这一步的网络"],
  howTo: [
    "Choose a colour, then tap nodes to give it to them.",
    "先选一种颜色，再点击节点，把它移入这个社团。",
  ],
  keys: [
    "The network. Arrow keys choose a node; Enter, or a community’s number, moves it.",
    "网络。用方向键选择节点，按回车键或社团的编号移动它。",
  ],
  moveTo: ["Move to", "移入"],
  community: ["Community {number}", "社团 {number}"],
  at: ["Node {node} is in community {number}.", "节点 {node} 在社团 {number} 中。"],
  already: [
    "Node {node} is in community {number} already. Choose another colour.",
    "节点 {node} 已经在社团 {number} 中了，请换一种颜色。",
  ],
  moved: [
    "Node {node} moved to community {number}: {gain}",
    "节点 {node} 移入社团 {number}：{gain}",
  ],
  mark: ["Algorithm {mark}", "算法 {mark}"],
  behind: ["{gap} to go", "还差 {gap}"],
  level: ["Level with the algorithm", "与算法持平"],
  ahead: ["You beat the algorithm!", "你超过算法了！"],
  undo: ["Undo", "撤销"],
  restart: ["Start again", "重新开始"],
  takeRival: ["Algorithm’s answer", "算法的答案"],
  tookRival: [
    "This is the algorithm’s answer. Can you improve it?",
    "这是算法的答案。你还能改进它吗？",
  ],
});
