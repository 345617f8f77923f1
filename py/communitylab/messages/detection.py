"""Messages about ensembles, scans and consensus: key -> (English, Chinese)."""

MESSAGES: dict[str, tuple[str, str]] = {
    "error.method": (
        'method must be "leiden", "louvain" or a function such as '
        "nx.community.louvain_communities, not {value!r}.",
        'method 应是 "leiden"、"louvain" 或 nx.community.louvain_communities 这样的函数，'
        "不能是 {value!r}。",
    ),
    "error.executor": (
        "executor must be a concurrent.futures.Executor, such as ProcessPoolExecutor(4) or a Dask "
        "client's get_executor(), not {kind}.",
        "executor 应是 concurrent.futures.Executor，例如 ProcessPoolExecutor(4) "
        "或 Dask 客户端的 get_executor()，不能是 {kind}。",
    ),
    "error.resolutions": (
        "resolutions must be a list such as [0.5, 1, 2], or None for an automatic range, "
        "not {value!r}.",
        "resolutions 应是 [0.5, 1, 2] 这样的列表，或用 None 自动选取范围，不能是 {value!r}。",
    ),
    "error.tau": (
        "tau must be a number from 0 to 1, not {value!r}.",
        "tau 应是 0 到 1 之间的数，不能是 {value!r}。",
    ),
    "error.matrix_size": (
        "A matrix of {count:,} nodes is too large. Pass a list of at most {most:,} nodes.",
        "{count:,} 个节点的矩阵太大。请传入不超过 {most:,} 个节点的列表。",
    ),
    "note.directed_method": (
        "The graph is directed, and the method got it so. For Q it was made undirected.",
        "这是有向图，已原样交给所选方法；计算 Q 时按无向图处理。",
    ),
    "louvain.progress": ("Finding communities", "寻找社团"),
    "quality.beside": (
        "{score} at γ = {gamma:g}, ordinary {ordinary}",
        "γ = {gamma:g} 时 {score}，通常意义下 {ordinary}",
    ),
    "quality.cpm": ("{method} with CPM", "{method}（CPM）"),
    "quality.signed": ("{method} with signed modularity", "{method}（带符号模块度）"),
    "louvain.headline": (
        "{runs} of {method} (γ = {resolution:g}, seed {seed})",
        "{method}，{runs}（γ = {resolution:g}，种子 {seed}）",
    ),
    "louvain.best": (
        "Best run: {communities}, {score}\nSizes: {sizes}",
        "最好的一次：{communities}，{score}\n社团大小：{sizes}",
    ),
    "louvain.spread": (
        "All runs: {symbol} from {low:z.4f} to {high:z.4f}; communities: {counts}",
        "全部运行：{counts} 个社团，{symbol} 从 {low:z.4f} 到 {high:z.4f}",
    ),
    "louvain.stability": (
        "Different partitions: {distinct:,}; stability (mean ARI): {stability:z.3f}",
        "不同的划分：{distinct:,} 种；稳定性（平均 ARI）：{stability:z.3f}",
    ),
    "scan.progress": ("Scanning", "扫描分辨率"),
    "scan.progress.range": ("Choosing the range", "选取范围"),
    "scan.progress.stability": ("Comparing runs", "比较各次运行"),
    "scan.progress.rewiring": ("Rewiring", "随机重连"),
    "scan.progress.null": ("Null model", "零模型"),
    "scan.headline": (
        "Scan with {method} ({runs:,} runs at each γ, seed {seed})",
        "分辨率扫描：{method}（每个 γ 运行 {runs:,} 次，种子 {seed}）",
    ),
    "scan.count": ("communities", "社团数"),
    "scan.range": ("range", "范围"),
    "scan.largest": ("largest", "最大社团"),
    "scan.stability": ("stability", "稳定性"),
    "scan.null.stability": ("null stab.", "零模型稳定性"),
    "scan.null.q": ("null Q", "零模型 Q"),
    "scan.trivial": ("trivial", "平凡"),
    "scan.key": (
        "Counts are medians; stability is the mean pairwise ARI.",
        "社团数取中位数；稳定性是两两 ARI 的平均值。",
    ),
    "scan.small": (
        "Small components, which are in the counts too: {count:,}.",
        "社团数中包含 {count:,} 个小连通分量。",
    ),
    "scan.above_null": (
        "Q is furthest above the null model at γ = {gamma:g}, by {excess:.3f}.",
        "γ = {gamma:g} 时 Q 高出零模型最多，高 {excess:.3f}。",
    ),
    "scan.null.rewired": (
        "Null: the edges rewired at random, with every degree kept.",
        "零模型：保持每个节点的度，随机重连各条边。",
    ),
    "scan.null.shuffled": (
        "Null: the same edges, with their weights shuffled.",
        "零模型：边不变，随机打乱权重。",
    ),
    "scan.trivial.key": (
        "Trivial: nearly one community, or mostly lone nodes and pairs.",
        "平凡：几乎只有一个社团，或多数节点落单、成对。",
    ),
    "scan.suggested": (
        "Suggested: γ = {gamma:g}, on a stable plateau from {low:g} to {high:g}.",
        "建议取 γ = {gamma:g}，它位于 {low:g} 到 {high:g} 的稳定平台上。",
    ),
    "scan.no_plateau": (
        "No preferred scale: these values of γ show no stable plateau.\n"
        "Choose γ by the size of community you need; 1 is the usual choice.",
        "没有突出的尺度：这些 γ 中没有稳定的平台。\n可按所需的社团大小选择 γ，通常取 1。",
    ),
    "scan.like_null": (
        "No preferred scale: where the runs are stable, modularity is\n"
        "not clearly above that of random networks with the same degrees.",
        "没有突出的尺度：在结果稳定的区间，\n模块度并不明显高于度相同的随机网络。",
    ),
    "consensus.progress.pairs": ("Counting pairs", "统计节点对"),
    "consensus.progress.round": ("Consensus, round {number}", "共识第 {number} 轮"),
    "consensus.headline": (
        "Consensus of {runs} of {method} (γ = {resolution:g}, τ = {tau:g}, seed {seed})",
        "共识聚类：{method}，{runs}（γ = {resolution:g}，τ = {tau:g}，种子 {seed}）",
    ),
    "consensus.unanimous": (
        "Every run found the same partition: {communities}, Q = {q:z.3f}",
        "每次运行的划分都相同：{communities}，Q = {q:z.3f}",
    ),
    "consensus.converged": (
        "Converged after {rounds}: {communities}, Q = {q:z.3f}",
        "迭代 {rounds}后收敛：{communities}，Q = {q:z.3f}",
    ),
    "consensus.not_converged": (
        "Did not converge in {rounds}; try a higher tau or max_rounds.\n"
        "The best of the last runs: {communities}, Q = {q:z.3f}",
        "迭代 {rounds}后仍未收敛，可以提高 tau 或 max_rounds。\n"
        "最后一轮中最好的划分：{communities}，Q = {q:z.3f}",
    ),
    "consensus.raised": (
        "Later rounds used γ up to {gamma:g}, to keep the scale of the first runs.",
        "为保持最初各次运行的尺度，后续各轮的 γ 最高取到 {gamma:g}。",
    ),
    "consensus.small": (
        "Small components hold another {communities} ({nodes:,} of the nodes)",
        "此外，小连通分量中还有 {communities}（共 {nodes:,} 个节点）",
    ),
    "consensus.number": ("community", "社团"),
    "consensus.size": ("nodes", "节点数"),
    "consensus.agreement": ("agreement", "一致度"),
    "consensus.hubs": ("best connected", "连接最多的节点"),
    "consensus.more": (
        "… and {count:,} more, of size {size:,} or less",
        "……另有 {count:,} 个社团，节点数不超过 {size:,}",
    ),
    "consensus.uncertain": (
        "Uncertain nodes (agreement below {limit:g}): {count:,} of {of:,}",
        "归属不确定的节点（一致度低于 {limit:g}）：{count:,} 个，共 {of:,} 个节点",
    ),
    "consensus.weak": (
        "That is most of them: the runs give this partition little support.",
        "多数节点的归属都不确定：各次运行对这个划分的支持很弱。",
    ),
    "consensus.lowest": ("Lowest agreement: {nodes}", "一致度最低：{nodes}"),
    "methods.quality_modularity": (
        "The quality function was modularity {modularity} at resolution γ = {gamma:g} "
        "{resolution}.",
        "目标函数为模块度{modularity}，分辨率{resolution}取 γ = {gamma:g}。",
    ),
    "methods.quality_cpm": (
        "The quality function was the constant Potts model {cpm} at resolution γ = {gamma:g}.",
        "目标函数为常数 Potts 模型{cpm}，分辨率取 γ = {gamma:g}。",
    ),
    "methods.quality_signed": (
        "The quality function was signed modularity in its asymmetric form {signed}, at "
        "resolution γ = {gamma:g} {resolution}.",
        "目标函数为非对称形式的带符号模块度{signed}，分辨率{resolution}取 γ = {gamma:g}。",
    ),
    "methods.louvain": (
        "It was maximised with the Louvain method {louvain}, revisiting only nodes whose "
        "neighbours had moved (independent runs: {runs}; random seed: {seed}).",
        "用 Louvain 方法{louvain}求其最大值，只重访有邻居移动过的节点，"
        "独立运行 {runs} 次（随机种子 {seed}）。",
    ),
    "methods.split": (
        "Communities that fell apart were split into their connected pieces.",
        "不连通的社团被拆分为各个连通部分。",
    ),
    "methods.leiden": (
        "It was maximised with the Leiden algorithm {leiden}, with a greedy refinement that does "
        "not test parts for being well connected (independent runs: {runs}; random seed: {seed}).",
        "用 Leiden 算法{leiden}求其最大值，细化阶段采用贪心合并且不检验各部分是否连接良好，"
        "独立运行 {runs} 次（随机种子 {seed}）。",
    ),
    "methods.iterations": ("Iterations in each run: {count}.", "每次运行迭代 {count} 遍。"),
    "methods.until_stable": (
        "Each run iterated until nothing changed.",
        "每次运行都迭代到划分不再变化。",
    ),
    "methods.other_method": (
        "Communities were detected with {method} (independent runs: {runs}; random seed: {seed}).",
        "以 {method} 划分社团，独立运行 {runs} 次（随机种子 {seed}）。",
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
        "The run of highest quality was kept (communities: {count:,}; {score}).",
        "取目标函数最高的一次运行，得到 {count:,} 个社团（{score}）。",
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
}
