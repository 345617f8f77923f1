"""Messages about drawings and plots: key -> (English, Chinese)."""

MESSAGES: dict[str, tuple[str, str]] = {
    "louvain.plot.title": (
        "Quality of each run (γ = {resolution:g})",
        "每次运行的得分（γ = {resolution:g}）",
    ),
    "louvain.plot.rank": ("Runs, from best to worst", "各次运行，从好到差"),
    "scan.plot.title": ("Resolution scan ({runs:,} runs each)", "分辨率扫描（各运行 {runs:,} 次）"),
    "scan.plot.gamma": ("Resolution γ", "分辨率 γ"),
    "scan.plot.stability": ("Stability (mean ARI)", "稳定性（平均 ARI）"),
    "scan.plot.count": ("Communities\n(median, range)", "社团数\n中位数与范围"),
    "scan.plot.median": ("median communities", "社团数中位数"),
    "scan.plot.largest": ("Largest\ncommunity", "最大社团\n占比"),
    "scan.plot.modularity": ("Modularity Q", "模块度 Q"),
    "scan.plot.cpm": ("CPM quality H", "CPM 目标函数 H"),
    "scan.plot.signed": ("Signed\nmodularity Q*", "带符号\n模块度 Q*"),
    "scan.plot.scales": ("scales", "尺度"),
    "scan.plot.nesting": ("How the scales nest", "各尺度的嵌套关系"),
    "scan.plot.null": ("null model", "零模型"),
    "scan.plot.suggested": ("suggested γ = {gamma:g}", "建议 γ = {gamma:g}"),
    "scan.plot.alt": (
        "The stability of the runs and the number of communities, against the resolution γ.",
        "各次运行的稳定性与社团数随分辨率 γ 的变化。",
    ),
    "consensus.plot.title": (
        "Consensus matrix (γ = {resolution:g}): {communities}",
        "共识矩阵（γ = {resolution:g}）：{communities}",
    ),
    "consensus.plot.share": ("Share of runs together", "分在同一社团的比例"),
    "consensus.plot.all": ("Nodes, by community", "节点，按社团排列"),
    "consensus.plot.sampled": (
        "Nodes, by community ({shown:,} of {of:,} shown)",
        "节点，按社团排列（显示 {of:,} 个中的 {shown:,} 个）",
    ),
    "consensus.plot.alt": (
        "{title}. Each community is a block on the diagonal, darker where the runs agree more.",
        "{title}。每个社团是对角线上的一个方块，各次运行越一致，颜色越深。",
    ),
    "kl.plot.title": ("Q after each swap", "每次交换后的 Q"),
    "kl.plot.swaps": ("Swaps tried", "累计交换次数"),
    "kl.plot.q": ("Q = inside − between", "Q = 社团内 − 社团间"),
    "kl.plot.pass": ("Pass {number}", "第 {number} 轮"),
    "kl.plot.kept": ("kept", "保留"),
    "kl.plot.undone": ("tried, then undone", "尝试后撤销"),
    "kl.plot.best": ("best of the pass", "本轮最高点"),
    "sweep.plot.title": (
        "Modularity is highest at {sizes[0]:,} + {sizes[1]:,} nodes",
        "模块度在 {sizes[0]:,} + {sizes[1]:,} 个节点处最高",
    ),
    "sweep.plot.size": ("Nodes on the smaller side", "较小一侧的节点数"),
    "sweep.plot.modularity": ("Modularity", "模块度"),
    "sweep.plot.cut": ("Cut", "割"),
    "draw.alt": (
        "A network of {nodes:,} nodes and {edges:,} edges, coloured by its {count:,} communities",
        "有 {nodes:,} 个节点、{edges:,} 条边的网络，按 {count:,} 个社团着色",
    ),
    "draw.key.community": ("{name} (n = {size:,})", "{name}（n = {size:,}）"),
    "draw.key.cut": ("cut edges ({count:,})", "割边（{count:,} 条）"),
    "draw.key.between": ("between communities", "社团之间的边"),
    "draw.key.uncertain": ("faded: agreement < {limit}", "浅色：一致度 < {limit}"),
    "draw.key.negative": ("negative weight", "负权重的边"),
    "draw.unassigned": ("unassigned", "未归类"),
    "draw.note.strongest": (
        "Showing each node's heaviest edges: {shown:,} of {total:,}",
        "只画出各节点权重最大的边：{total:,} 条中的 {shown:,} 条",
    ),
    "draw.note.sample": (
        "Showing a sample of each node's edges: {shown:,} of {total:,}",
        "只抽样画出各节点的部分边：{total:,} 条中的 {shown:,} 条",
    ),
    "draw.note.no_room": (
        "No room for {count:,} names of those asked for",
        "指定的名称中有 {count:,} 个没有位置标注",
    ),
    "draw.error.empty": ("The graph has no nodes to draw.", "这个图没有节点可画。"),
    "draw.error.names": (
        "There are {given} names for {count} communities.",
        "有 {count} 个社团，却给出了 {given} 个名称。",
    ),
    "draw.error.colors": (
        "There are {given} colours for {count} communities.",
        "有 {count} 个社团，却给出了 {given} 个颜色。",
    ),
    "draw.error.pos": (
        "pos must give every node the same number of coordinates: (x, y), or (x, y, z).",
        "pos 必须为每个节点给出相同数目的坐标：(x, y) 或 (x, y, z)。",
    ),
    "draw.error.agreement": (
        "agreement must give every node a number.",
        "agreement 必须为每个节点给出一个数值。",
    ),
    "draw.error.no_value": (
        "{option} has no finite value for the node {node!r}.",
        "{option} 中没有节点 {node!r} 的有效数值。",
    ),
    "draw.error.label": (
        "Cannot label {node!r}: the network has no such node.",
        "无法标注 {node!r}：网络中没有这个节点。",
    ),
    "overview.alt": (
        "An overview of {count:,} communities and the links between them",
        "{count:,} 个社团及其相互联系的概览",
    ),
    "overview.detail": ("{hub} (n={size:,})", "{hub} (n={size:,})"),
    "overview.note": (
        "Each community with its hub and size. Wider lines carry more weight.",
        "每个社团标有中心节点和节点数；线越宽，社团间的权重越大。",
    ),
    "overview.note.strongest": (
        "Showing each community's heaviest links: {shown:,} of {total:,}",
        "只画出各社团最强的联系：{total:,} 条中的 {shown:,} 条",
    ),
    "overview.note.negative": (
        "Edges of negative weight are not drawn.",
        "负权重的边未画出。",
    ),
}
