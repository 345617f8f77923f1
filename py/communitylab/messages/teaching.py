"""Messages about exercises, the game and Louvain's replay: key -> (English, Chinese)."""

MESSAGES: dict[str, tuple[str, str]] = {
    "check.correct": ("Correct.", "回答正确。"),
    "check.not_yet": ("Not yet.", "还不对。"),
    "check.missing": (
        "The check looks for “{name}”, which your code does not define. Keep that name.",
        "检查需要用到“{name}”，但你的代码没有定义它。请保留这个名字。",
    ),
    "check.blank": (
        "“{name}” still has a blank. Replace the three dots with your answer.",
        "“{name}”还空着。请把三个点换成你的答案。",
    ),
    "check.no_return": (
        "“{name}” gives nothing back. Does it end with a return?",
        "“{name}”没有返回任何值。是不是漏了 return？",
    ),
    "check.raised": (
        "When the check called “{name}”, it stopped with {error}",
        "检查调用“{name}”时出错了：{error}",
    ),
    "check.unusable": (
        "Your answer is not of the kind that the task asks for ({error}).",
        "你的答案不是题目要求的形式（{error}）。",
    ),
    "board.error.size": (
        "This network has {count:,} nodes. To be followed node by node, it needs 1 to {most}.",
        "这个网络有 {count:,} 个节点。要逐个节点地查看，节点数须在 1 到 {most} 之间。",
    ),
    "game.summary": (
        "You start at Q = {start:z.4f}. The algorithm's partition has Q = {mark:z.4f}.",
        "你从 Q = {start:z.4f} 开始。算法给出的划分 Q = {mark:z.4f}。",
    ),
    "game.error.communities": (
        "The game has colours for {most} communities, and one of these partitions has {count}.",
        "游戏最多只能显示 {most} 个社团，而其中一个划分有 {count} 个。",
    ),
    "trace.error.method": (
        "Only the library's own Louvain and Leiden can be replayed, not {method}.",
        "只能回放本库自带的 Louvain 和 Leiden，不能回放 {method}。",
    ),
    "trace.error.run": (
        "There is no run {run}: they are numbered from 0 to {last}.",
        "没有编号为 {run} 的运行：编号是从 0 到 {last}。",
    ),
    "trace.headline": ("One run of {method}: {outcome}", "{method} 的一次运行：{outcome}"),
    "trace.outcome": ("{communities}, {score}.", "{communities}，{score}。"),
    "trace.column.iteration": ("iteration", "迭代"),
    "trace.column.level": ("level", "层"),
    "trace.column.nodes": ("nodes", "节点数"),
    "trace.column.moves": ("moves", "移动次数"),
    "trace.column.communities": ("communities", "社团数"),
    "trace.iteration": ("Iteration {number} · {stage}", "迭代 {number} · {stage}"),
    "trace.stage.move": ("Level {level}: move", "第 {level} 层：移动"),
    "trace.stage.refine": ("Level {level}: refine", "第 {level} 层：细化"),
    "trace.stage.split": ("Level {level}: split", "第 {level} 层：拆分"),
    "trace.stage.merge": ("Merge into level {level}", "合并为第 {level} 层"),
    "trace.stage.end": ("The result", "结果"),
    "trace.start": (
        "Every node starts alone. It gets a colour when it shares a community.",
        "一开始，每个节点各成一个社团。有了同伴，它才会带上颜色。",
    ),
    "trace.again": (
        "Back to the network's own nodes, which keep the communities found so far.",
        "回到网络原来的节点，并保留目前找到的社团。",
    ),
    "trace.move": (
        "Node {node} moves to the community of {other}. Gain: {gain}",
        "节点 {node} 移入 {other} 所在的社团。增益：{gain}",
    ),
    "trace.leave": (
        "Node {node} leaves for a community of its own. Gain: {gain}",
        "节点 {node} 离开，自成一个社团。增益：{gain}",
    ),
    "trace.refine": (
        "The communities stay. Inside each, the nodes start alone again and gather into parts, "
        "which are shaded.",
        "社团保持不变。在每个社团内部，节点重新从单独一个开始，聚成若干小块（用阴影表示）。",
    ),
    "trace.join": (
        "Within its community, node {node} joins the part of {other}. Gain for the parts: {gain}",
        "在社团内部，节点 {node} 加入 {other} 所在的小块。小块划分的增益：{gain}",
    ),
    "trace.split": (
        "A community has fallen apart, so its pieces are separated. Gain: {gain}",
        "有社团已经不再连通，于是把它的各部分拆开。增益：{gain}",
    ),
    "trace.merge.whole": (
        "Each community becomes one node, and the edges between two of them add up. "
        "{name} stands for node {hub} and {more} more.",
        "每个社团收缩成一个节点，两个社团之间的边合成一条。"
        "{name} 表示节点 {hub} 和另外 {more} 个节点。",
    ),
    "trace.merge.parts": (
        "Each part becomes one node, and starts in its old community. "
        "{name} stands for node {hub} and {more} more.",
        "每个小块收缩成一个节点，各自留在原来的社团中。"
        "{name} 表示节点 {hub} 和另外 {more} 个节点。",
    ),
    "trace.end": (
        "Nothing more merges, so the run ends: {outcome}",
        "再没有可以合并的了，运行结束：{outcome}",
    ),
}
