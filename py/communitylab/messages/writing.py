"""Messages about exports and the methods paragraph: key -> (English, Chinese)."""

MESSAGES: dict[str, tuple[str, str]] = {
    "export.table_suffix": (
        "The table's name must end in .xlsx, .csv or .tsv, which {name!r} does not.",
        "表格的文件名必须以 .xlsx、.csv 或 .tsv 结尾，{name!r} 不符合。",
    ),
    "export.same_names": (
        "Two nodes have the same name as text, such as 1 and '1'. Rename one of them.",
        "有两个节点写成文本后同名（如 1 和 '1'）。请给其中一个改名。",
    ),
    "methods.space": (" ", ""),
    "methods.repeats_sum": (
        "Where a pair of nodes was listed more than once, in either direction, its weights were "
        "added.",
        "同一对节点有多条记录时（不论方向），权重相加。",
    ),
    "methods.repeats_max": (
        "Where a pair of nodes was listed more than once, its highest weight was used.",
        "同一对节点有多条记录时，权重取最大值。",
    ),
    "methods.repeats_mean": (
        "Where a pair of nodes was listed more than once, its mean weight was used.",
        "同一对节点有多条记录时，权重取平均值。",
    ),
    "methods.negative_dropped": (
        "Edges of negative weight were removed (n = {value:,}).",
        "去除了 {value:,} 条权重为负的边。",
    ),
    "methods.threshold": (
        "Only edges of weight {value:g} or more were kept.",
        "仅保留权重不低于 {value:g} 的边。",
    ),
    "methods.strongest": (
        "These were the strongest {value:g}% of the positive edges, with any ties.",
        "它们是正权重边中最强的 {value:g}%（含并列者）。",
    ),
    "methods.largest_component": (
        "The analysis was restricted to the largest connected component.",
        "分析限于最大连通分量。",
    ),
    "methods.weighted": (
        "The network analysed had {nodes:,} nodes and {edges:,} undirected, weighted edges.",
        "所分析的网络有 {nodes:,} 个节点和 {edges:,} 条无向加权边。",
    ),
    "methods.unweighted": (
        "The network analysed had {nodes:,} nodes and {edges:,} undirected, unweighted edges.",
        "所分析的网络有 {nodes:,} 个节点和 {edges:,} 条无向无权边。",
    ),
    "methods.loops": ("Self-loops (n = {count:,}) were kept.", "另保留了 {count:,} 个自环。"),
    "methods.directed": (
        "The weights of opposite edges were added.",
        "方向相反的两条边权重相加。",
    ),
    "methods.louvain": (
        "Modularity {modularity} at resolution γ = {gamma:g} {resolution} was maximised with the "
        "Louvain method {louvain} (independent runs: {runs}; random seed: {seed}).",
        "以模块度{modularity}为目标函数，分辨率{resolution}取 γ = {gamma:g}，"
        "用 Louvain 方法{louvain}划分社团，独立运行 {runs} 次（随机种子 {seed}）。",
    ),
    "methods.other_method": (
        "Communities were detected with {method} at resolution γ = {gamma:g} (independent runs: "
        "{runs}; random seed: {seed}) and scored by modularity {modularity}.",
        "以 {method} 在分辨率 γ = {gamma:g} 下独立运行 {runs} 次（随机种子 {seed}），"
        "并以模块度{modularity}评价所得社团。",
    ),
    "methods.scan": (
        "Beforehand, {count} values of γ from {low:g} to {high:g} were scanned with {runs} runs "
        "each, measuring stability as the mean adjusted Rand index {ari} between runs.",
        "此前在 {low:g} 至 {high:g} 之间扫描了 {count} 个 γ 值，各运行 {runs} 次，"
        "以各次运行两两之间调整兰德指数{ari}的均值衡量稳定性。",
    ),
    "methods.plateau": (
        "The scan suggested γ = {gamma:g}, on a plateau of stable, non-trivial partitions.",
        "扫描建议取 γ = {gamma:g}，该值位于划分稳定且非平凡的平台区。",
    ),
    "methods.no_plateau": ("The scan showed no preferred scale.", "扫描未显示出占优的尺度。"),
    "methods.best_run": (
        "The run of highest modularity was kept (communities: {count:,}; Q = {q:.3f}).",
        "取模块度最高的一次运行，得到 {count:,} 个社团（Q = {q:.3f}）。",
    ),
    "methods.consensus": (
        "The runs were combined by consensus clustering {consensus}: pairs of nodes that shared a "
        "community in a fraction τ = {tau:g} of the runs or more formed a weighted graph, which "
        "was divided again at γ = 1, repeatedly.",
        "各次运行以共识聚类{consensus}合并：同属一个社团的频率不低于 τ = {tau:g} 的节点对"
        "构成加权图，在 γ = 1 下再次划分，如此迭代。",
    ),
    "methods.raised": (
        "Where that would have merged communities beyond the scale of the runs, γ was raised, to "
        "{gamma:g} in the last round.",
        "若这样会使社团合并到超出最初各次运行的尺度，则提高 γ，最后一轮取 {gamma:g}。",
    ),
    "methods.unanimous": (
        "All runs gave the same partition, which is thus also their consensus {consensus}.",
        "各次运行给出了相同的划分，它也就是共识划分{consensus}。",
    ),
    "methods.converged": (
        "This ended with all runs in agreement (rounds: {rounds}).",
        "经 {rounds} 轮后各次运行完全一致。",
    ),
    "methods.not_converged": (
        "This did not converge (rounds: {rounds}), so the last run of highest modularity was kept.",
        "经 {rounds} 轮仍未收敛，故取最后一轮中模块度最高的划分。",
    ),
    "methods.outcome": (
        "The number of communities was {count:,}, with modularity Q = {q:.3f} at the γ used.",
        "最终得到 {count:,} 个社团，在所用 γ 下模块度 Q = {q:.3f}。",
    ),
    "methods.small": (
        "Groups in components under a tenth the size of the largest (n = {count:,}) were not "
        "counted as communities.",
        "另有 {count:,} 个组位于不足最大连通分量十分之一的小连通分量中，未计为社团。",
    ),
    "methods.agreement": (
        "A node's agreement, the mean fraction of runs that placed it with each member of its "
        "final community, averaged {mean:.2f}; nodes below {limit:g} (n = {count:,}) were "
        "considered uncertain.",
        "节点的一致度（与其最终社团各成员被分在一起的平均频率）均值为 {mean:.2f}；"
        "低于 {limit:g} 的 {count:,} 个节点视为归属不确定。",
    ),
    "methods.bisection": (
        "The Kernighan–Lin algorithm {kernighan_lin} split it into sides of {sizes[0]:,} and "
        "{sizes[1]:,} nodes, with a cut of {cut:,.7g} and modularity {modularity} Q = {q:.3f}.",
        "以 Kernighan–Lin 算法{kernighan_lin}将其分为 {sizes[0]:,} 个和 {sizes[1]:,} 个节点"
        "的两侧，割为 {cut:,.7g}，模块度{modularity} Q = {q:.3f}。",
    ),
    "methods.given_start": ("It started from a given partition.", "算法从给定的划分出发。"),
    "methods.starts": (
        "Starts were by turns random and grown breadth-first, and the least cut was kept "
        "(starts: {restarts}; random seed: {seed}).",
        "初始划分交替采用随机划分和广度优先生长，共 {restarts} 次（随机种子 {seed}），取割最小者。",
    ),
    "methods.sweep": (
        "Of {sizes} sizes tried for the smaller side, the one of highest modularity was chosen.",
        "较小一侧共尝试了 {sizes} 种大小，取模块度最高者。",
    ),
    "methods.software": (
        "The analysis used Community Lab {ours} with Python {python}, NetworkX {nx} {networkx} "
        "and NumPy {np}.",
        "分析使用 Community Lab {ours}、Python {python}、NetworkX {nx}{networkx} 和 NumPy {np}。",
    ),
}
