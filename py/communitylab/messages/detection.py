"""Messages about ensembles, scans and consensus: key -> (English, Chinese)."""

MESSAGES: dict[str, tuple[str, str]] = {
    "error.method": (
        'method must be "leiden", "louvain" or a function such as '
        "nx.community.louvain_communities, not {value!r}.",
        'method 应是 "leiden"、"louvain" 或 nx.community.louvain_communities 这样的函数，不能是 '
        "{value!r}。",
    ),
    "error.executor": (
        "executor must be a concurrent.futures.Executor, such as ProcessPoolExecutor(4) or a "
        "Dask client's get_executor(), not {kind}.",
        "executor 应是 concurrent.futures.Executor，例如 ProcessPoolExecutor(4) 或 Dask 客户端的 "
        "get_executor()，不能是 {kind}。",
    ),
    "error.resolutions": (
        "resolutions must be a list such as [0.5, 1, 2], or None for an automatic range, not "
        "{value!r}.",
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
    "error.null_kind": (
        'The null model must be "degree", "strength" or "correlation", not {value!r}.',
        '零模型应是 "degree"、"strength" 或 "correlation"，不能是 {value!r}。',
    ),
    "error.null_size": (
        'The null model of correlations takes 2 to {most:,} nodes. Use "strength" instead.',
        '相关系数零模型只适用于 2 至 {most:,} 个节点的网络。请改用 "strength"。',
    ),
    "note.directed_method": (
        "The graph is directed, and the method got it so. For Q it was made undirected.",
        "这是有向图，已原样交给所选方法；计算 Q 时按无向图处理。",
    ),
    "note.shattered": (
        "This result is trivial: most nodes are alone or in pairs, and runs agree on that in any "
        "network. Try a lower γ, or check the method.",
        "这是平凡的结果：多数节点落单或成对，在任何网络上各次运行都会对此一致。请降低 γ，或检查所"
        "用的方法。",
    ),
    "note.lumped": (
        "This result is trivial: nearly all nodes are in one community. Try a higher γ.",
        "这是平凡的结果：几乎所有节点都在一个社团中。可以提高 γ。",
    ),
    "quality.beside": (
        "{score} at γ = {gamma:g}, ordinary {ordinary}",
        "γ = {gamma:g} 时 {score}，普通模块度 {ordinary}",
    ),
    "quality.cpm": ("{method} with CPM", "{method}（CPM）"),
    "quality.signed": ("{method} with signed modularity", "{method}（带符号模块度）"),
    "louvain.progress": ("Finding communities", "寻找社团"),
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
    "scan.null.q": ("null {symbol}", "零模型 {symbol}"),
    "scan.trivial": ("trivial", "平凡"),
    "scan.key": (
        "Counts are medians; stability is the mean pairwise ARI.",
        "社团数取中位数；稳定性是两两 ARI 的平均值。",
    ),
    "scan.small": (
        "Small components, which are in the counts too: {count:,}.",
        "社团数中包含 {count:,} 个小连通分量。",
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
        "No preferred scale: these values of γ show no stable plateau.",
        "没有突出的尺度：这些 γ 中没有稳定的平台。",
    ),
    "scan.like_null": (
        "No preferred scale: there is a plateau at γ = {gamma:g}, but its score is not clearly "
        "above that of random networks.",
        "没有突出的尺度：γ = {gamma:g} 处虽有平台，得分却并不明显高于随机网络。",
    ),
    "scan.unassigned": ("unassigned", "未归属"),
    "scan.nested": ("nested", "嵌套"),
    "scan.plateau": ("plateau", "平台"),
    "scan.scales": (
        "Scales, from coarse to fine. Nested: the share of nodes that stay within their "
        "community's parent at the scale above.",
        "各尺度，由粗到细。“嵌套”是留在本社团上一级母社团内的节点比例。",
    ),
    "scan.null": (
        "Null model: {count} networks, {model}. The p-values allow for the {tried} values of γ "
        "tried.",
        "零模型：{count} 个随机网络，{model}。p 值已按所试的 {tried} 个 γ 校正。",
    ),
    "scan.null.degree": ("rewired with every degree kept", "保持每个节点的度随机重连"),
    "scan.null.degree.in_place": (
        "with the same edges and shuffled weights",
        "边不变，随机打乱权重",
    ),
    "scan.null.strength": (
        "rewired with every degree and nearly every node's strength kept",
        "随机重连，保持每个节点的度并近似保持其强度",
    ),
    "scan.null.strength.in_place": (
        "with the weights dealt anew and nearly every node's strength kept",
        "重新分配权重，近似保持每个节点的强度",
    ),
    "scan.null.correlation": (
        "of random correlations without groups, filtered to as many edges",
        "由不含分组的随机相关系数生成，并筛选到同样多的边",
    ),
    "scan.beats": (
        "The network scores above them (p < 0.05) at {count} of {of} values of γ.",
        "在 {of} 个 γ 中，有 {count} 个的得分显著高于零模型（p < 0.05）。",
    ),
    "scan.beats_none": (
        "At no γ does the network score clearly above them.",
        "没有哪个 γ 的得分显著高于零模型。",
    ),
    "scan.caveat": (
        "That shows more structure than chance gives, but not that there are groups: trees, "
        "spatial networks and nearest-neighbour graphs beat rewiring without having any.",
        "这说明网络的结构多于随机，却不能证明存在分组：树、空间网络和最近邻图没有分组，也能胜过随"
        "机重连。",
    ),
    "scan.caveat.cloud": (
        "That shows more than the transitivity of correlations, but not that there are separate "
        "groups: a curved gradient can beat this null too, as trees, spatial networks and "
        "nearest-neighbour graphs beat rewiring.",
        "这说明网络的结构不只来自相关的传递性，却不能证明存在分明的分组：弯曲的连续梯度也可能胜过"
        "这个零模型，正如树、空间网络和最近邻图能胜过随机重连。",
    ),
    "scan.no_plateau.scales": (
        "No preferred scale: these values of γ show no stable plateau. Choose among the scales "
        "by the size of community that you need.",
        "没有突出的尺度：这些 γ 中没有稳定的平台。可按所需的社团大小，从上面的尺度中选择。",
    ),
    "consensus.headline": (
        "Consensus of {runs} of {method} (γ = {resolution:g}, τ = {tau:g}, seed {seed})",
        "共识聚类：{method}，{runs}（γ = {resolution:g}，τ = {tau:g}，种子 {seed}）",
    ),
    "consensus.unanimous": (
        "Every run found the same partition: {communities}, {score}",
        "每次运行的划分都相同：{communities}，{score}",
    ),
    "consensus.converged": (
        "Converged after {rounds}: {communities}, {score}",
        "迭代 {rounds}后收敛：{communities}，{score}",
    ),
    "consensus.not_converged": (
        "Did not converge in {rounds}; a higher max_rounds may do better: {communities}, {score}",
        "迭代 {rounds}后仍未收敛，提高 max_rounds 可能更好：{communities}，{score}",
    ),
    "consensus.small": (
        "Of these, in small components: {count:,} ({nodes:,} nodes)",
        "其中 {count:,} 个位于小连通分量中（共 {nodes:,} 个节点）",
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
    "consensus.members": ("members", "成员"),
    "consensus.unassigned": (
        "Unassigned nodes, in no community ({count:,}): {nodes}",
        "未归属任何社团的节点（{count:,} 个）：{nodes}",
    ),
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
        "用 Louvain 方法{louvain}求其最大值，只重访有邻居移动过的节点，独立运行 {runs} 次（随机种"
        "子 {seed}）。",
    ),
    "methods.split": (
        "Communities that fell apart were split into their connected pieces.",
        "不连通的社团被拆分为各个连通部分。",
    ),
    "methods.leiden": (
        "It was maximised with the Leiden algorithm {leiden}, with a greedy refinement that does "
        "not test parts for being well connected (independent runs: {runs}; random seed: {seed}).",
        "用 Leiden 算法{leiden}求其最大值，细化阶段采用贪心合并且不检验各部分是否连接良好，独立运"
        "行 {runs} 次（随机种子 {seed}）。",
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
    "methods.plateau": (
        "The scan suggested γ = {gamma:g} (p {p}), on a plateau of stable, non-trivial partitions.",
        "扫描建议取 γ = {gamma:g}（p {p}），该值位于划分稳定且非平凡的平台区。",
    ),
    "methods.no_plateau": ("The scan showed no preferred scale.", "扫描未显示出占优的尺度。"),
    "methods.best_run": (
        "The run of highest quality was kept (communities: {count:,}; {score}).",
        "取目标函数最高的一次运行，得到 {count:,} 个社团（{score}）。",
    ),
    "methods.consensus": (
        "The runs were combined by consensus clustering {consensus}, with one departure: in "
        "place of clustering the thresholded consensus matrix again and again, the sum of "
        "(co-assignment frequency − τ) over pairs within communities was maximised by local "
        "search, with τ = {tau:g}.",
        "各次运行以共识聚类{consensus}合并，但有一处不同：不再反复划分取阈值后的共识矩阵，而是用"
        "局部搜索使社团内各节点对的（同属频率 − τ）之和最大，取 τ = {tau:g}。",
    ),
    "methods.unanimous": (
        "All runs gave the same partition, which is thus also their consensus {consensus}.",
        "各次运行给出了相同的划分，它也就是共识划分{consensus}。",
    ),
    "methods.not_converged": (
        "The search was stopped before it converged (rounds: {rounds}).",
        "搜索在收敛前停止（共 {rounds} 轮）。",
    ),
    "methods.outcome": (
        "The number of communities was {count:,} ({score}).",
        "最终得到 {count:,} 个社团（{score}）。",
    ),
    "methods.agreement": (
        "A node's agreement, the mean fraction of runs that placed it with each member of its "
        "final community, averaged {mean:.2f}; nodes below {limit:g} (n = {count:,}) were "
        "considered uncertain.",
        "节点的一致度（与其最终社团各成员被分在一起的平均频率）均值为 {mean:.2f}；低于 {limit:g} "
        "的 {count:,} 个节点视为归属不确定。",
    ),
    "methods.scan_modularity": (
        "Beforehand, {count} values of γ from {low:g} to {high:g} were scanned with {runs} runs "
        "each ({method}, modularity), measuring stability as the mean adjusted Rand index {ari} "
        "between runs.",
        "此前在 {low:g} 至 {high:g} 之间扫描了 {count} 个 γ 值，各运行 {runs} 次（{method}，模块"
        "度），以各次运行两两之间调整兰德指数{ari}的均值衡量稳定性。",
    ),
    "methods.scan_cpm": (
        "Beforehand, {count} values of γ from {low:g} to {high:g} were scanned with {runs} runs "
        "each ({method}, constant Potts model), measuring stability as the mean adjusted Rand "
        "index {ari} between runs.",
        "此前在 {low:g} 至 {high:g} 之间扫描了 {count} 个 γ 值，各运行 {runs} 次（{method}，常数 "
        "Potts 模型），以各次运行两两之间调整兰德指数{ari}的均值衡量稳定性。",
    ),
    "methods.scan_signed": (
        "Beforehand, {count} values of γ from {low:g} to {high:g} were scanned with {runs} runs "
        "each ({method}, signed modularity), measuring stability as the mean adjusted Rand index "
        "{ari} between runs.",
        "此前在 {low:g} 至 {high:g} 之间扫描了 {count} 个 γ 值，各运行 {runs} 次（{method}，带符"
        "号模块度），以各次运行两两之间调整兰德指数{ari}的均值衡量稳定性。",
    ),
    "methods.null_degree": (
        "The scan was repeated on {count} networks rewired with every degree kept {maslov}.",
        "在 {count} 个保持各节点度的随机重连网络{maslov}上重复了这一扫描。",
    ),
    "methods.null_degree_in_place": (
        "The scan was repeated on {count} networks with the same edges and shuffled weights.",
        "在 {count} 个边不变、权重随机打乱的网络上重复了这一扫描。",
    ),
    "methods.null_strength": (
        "The scan was repeated on {count} networks rewired with every degree kept {maslov}, "
        "whose weights were permuted by simulated annealing to approach each node's strength.",
        "在 {count} 个保持各节点度的随机重连网络{maslov}上重复了这一扫描，其权重经模拟退火重排，"
        "以逼近各节点原有的强度。",
    ),
    "methods.null_strength_in_place": (
        "The scan was repeated on {count} networks with the same edges, whose weights were "
        "permuted by simulated annealing to approach each node's strength.",
        "在 {count} 个边不变的网络上重复了这一扫描，其权重经模拟退火重排，以逼近各节点原有的强度。",
    ),
    "methods.null_correlation": (
        "Since correlations are transitive {zalesky}, the scan was repeated on {count} random "
        "correlation matrices: the matrix was factored, and new rows were drawn from one "
        "Gaussian distribution with the mean and covariance of the factor's rows. Each was "
        "filtered to the same number of edges, which took the observed weights by rank.",
        "由于相关具有传递性{zalesky}，在 {count} 个随机相关矩阵上重复了这一扫描：先分解相关矩阵，"
        "再从与因子各行均值、协方差相同的单个高斯分布中抽取新的行。每个矩阵筛选到同样多的边，并按"
        "秩次赋予观测到的权重。",
    ),
    "methods.null_test": (
        "Mean quality exceeded theirs at {count} of {of} values of γ (one-sided t-test, "
        "Bonferroni-corrected p < 0.05).",
        "在 {of} 个 γ 值中，有 {count} 个的平均目标函数值高于随机网络（单侧 t 检验，Bonferroni 校"
        "正后 p < 0.05）。",
    ),
    "methods.connected": ("Communities were required to be connected.", "并要求每个社团连通。"),
    "methods.unassigned": (
        "Nodes that fitted no community (n = {count:,}) were left unassigned.",
        "另有 {count:,} 个节点未归属任何社团。",
    ),
}
