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
    "export.no_table": (
        "There is no table {name!r}, only {names}. An analysis adds its own through cl.annotate.",
        "没有名为 {name!r} 的表，只有 {names}。各项分析的表要通过 cl.annotate 加入。",
    ),
    "export.too_many_rows": (
        "A sheet has room for {most:,} rows, and there are {count:,} nodes. Write a .csv file.",
        "一张工作表最多容纳 {most:,} 行，而这里有 {count:,} 个节点。请改写为 .csv 文件。",
    ),
    "export.not_a_scan": (
        "scan must be what cl.resolution_scan gave, not {kind}. Add analyses with cl.annotate.",
        "scan 应是 cl.resolution_scan 的结果，而不是 {kind}。其他分析请用 cl.annotate 加入。",
    ),
    "methods.space": (" ", ""),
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
    "methods.software": (
        "The analysis used Community Lab {ours} with Python {python}, NetworkX {nx} {networkx} "
        "and NumPy {np}.",
        "分析使用 Community Lab {ours}、Python {python}、NetworkX {nx}{networkx} 和 NumPy {np}。",
    ),
    "methods.weights_ignored": ("Any edge weights were ignored.", "分析未使用边的权重。"),
    "methods.weight_attribute": (
        "Weights came from the edge attribute “{name}”.",
        "权重取自边的属性“{name}”。",
    ),
    "methods.parallel": ("Parallel edges were added up.", "平行边按条数相加。"),
    "methods.negative_kept": (
        "Edges of negative weight (n = {count:,}) were kept.",
        "其中保留了 {count:,} 条权重为负的边。",
    ),
    "methods.given": (
        "The communities (n = {count:,}) were obtained elsewhere [describe how].",
        "所用的 {count:,} 个社团另行获得［请补充说明］。",
    ),
    "methods.data.karate": (
        "The data were the friendships in Zachary's karate club {zachary}.",
        "数据为 Zachary 空手道俱乐部的好友关系 {zachary}。",
    ),
    "methods.data.celegans": (
        "The data were the chemical synapses and gap junctions of C. elegans {varshney}, added in "
        "both directions, with the cell types of Cook et al. {cook}.",
        "数据为秀丽隐杆线虫的化学突触和间隙连接 {varshney}，两个方向的数目相加；"
        "细胞类型依据 Cook 等 {cook}。",
    ),
    "methods.data.proteins": (
        "The data were the human protein interactions of ANAT {anat}, as distributed with scNET "
        "{scnet}: the largest component of the 3-core of pairs with a confidence of 0.99 or more.",
        "数据为 scNET {scnet} 所附的 ANAT 人类蛋白质相互作用 {anat}："
        "保留置信度不低于 0.99 的蛋白质对，取其 3-核的最大连通分量。",
    ),
    "methods.data.brain": (
        "The data were one person's resting-state fMRI correlations from the Human Connectome "
        "Project {hcp}, as distributed with BrainSpace {brainspace}, between 200 cortical regions "
        "{schaefer} in seven systems {yeo} [add the acknowledgment that the HCP asks for].",
        "数据为 BrainSpace {brainspace} 所附的人类连接组计划 {hcp} 一名被试的静息态 fMRI 相关，"
        "涵盖 200 个皮层脑区 {schaefer}，分属七个系统 {yeo}［请补充 HCP 要求的致谢］。",
    ),
    "methods.data.brain_group": (
        "The data were a group's mean resting-state fMRI correlations from the Human Connectome "
        "Project {hcp}, as distributed with BrainSpace {brainspace}, between 200 cortical regions "
        "{schaefer} in seven systems {yeo} [add the acknowledgment that the HCP asks for].",
        "数据为 BrainSpace {brainspace} 所附的人类连接组计划 {hcp} 静息态 fMRI 相关的组平均，"
        "涵盖 200 个皮层脑区 {schaefer}，分属七个系统 {yeo}［请补充 HCP 要求的致谢］。",
    ),
    "methods.named_by_sets": (
        "Communities (n = {count:,}) were named after their most significant set that held at "
        "least a tenth of their tested nodes, catch-all terms aside; “incl.” marks a set that held "
        "under half of the community.",
        "有 {count:,} 个社团以其最显著、且至少涵盖其受检节点十分之一的集合命名；"
        "笼统的条目不用于命名，不足社团一半的集合前加“含”字。",
    ),
    "methods.named_by_authors": (
        "Names given by the authors were used for communities (n = {count:,}).",
        "有 {count:,} 个社团由作者命名。",
    ),
    "methods.assess": (
        "To test robustness, {remove:g}% of the edges were removed at random and the network was "
        "divided again (trials: {trials}; random seed: {seed}).",
        "为检验稳健性，随机去除 {remove:g}% 的边后重新划分，共 {trials} 次（随机种子 {seed}）。",
    ),
    "methods.assess.consensus": (
        "Each trial took the consensus of its runs (n = {runs}).",
        "每次试验取 {runs} 次运行的共识。",
    ),
    "methods.assess.best": (
        "Each trial took the best of its runs (n = {runs}).",
        "每次试验取 {runs} 次运行中的最优者。",
    ),
    "methods.assess.bisection": (
        "Each trial took the least cut of the same sizes (starts: {runs}).",
        "每次试验在相同的两侧大小下，取 {runs} 个初始划分所得的最小割。",
    ),
    "methods.assess.stand_in": (
        "These runs used the {method} method at γ = {gamma:g}.",
        "这些运行使用 {method} 算法，γ = {gamma:g}。",
    ),
    "methods.assess.cpm": (
        "γ was lowered in proportion to the edges removed.",
        "γ 按所去除边的比例相应降低。",
    ),
    "methods.assess.counts": (
        "A community's survival was its mean Jaccard index with the most similar community of "
        "each trial {hennig}; {stable:,} of {count:,} were stable (survival ≥ {high:g}) and "
        "{dissolved:,} dissolved (≤ {low:g}).",
        "社团的存活度定义为它与各次试验中最相似社团的 Jaccard 指数的均值{hennig}；"
        "{count:,} 个社团中，{stable:,} 个稳定（存活度 ≥ {high:g}），{dissolved:,} 个瓦解"
        "（≤ {low:g}）。",
    ),
    "methods.roles.unweighted": (
        "Each node's participation coefficient and within-community degree z-score were "
        "computed {guimera}.",
        "计算了各节点的参与系数和社团内度的 z 分数{guimera}。",
    ),
    "methods.roles.weighted": (
        "Each node's participation coefficient and within-community z-score were computed from "
        "the edge weights {guimera}.",
        "根据边的权重计算了各节点的参与系数和社团内 z 分数{guimera}。",
    ),
    "methods.roles.signed": (
        "Each node's participation coefficient and within-community z-score {guimera} were "
        "computed from the positive weights, and a second participation coefficient from the "
        "negative ones.",
        "根据正权重计算了各节点的参与系数和社团内 z 分数{guimera}，并根据负权重另算一个参与系数。",
    ),
    "methods.roles.hubs": (
        "Nodes with z ≥ {z:g} (n = {count:,}) were considered hubs.",
        "z ≥ {z:g} 的 {count:,} 个节点视为枢纽。",
    ),
    "methods.enrich.file": (
        "Communities were tested for over-representation of the sets in {source} (n = {sets:,}) "
        "by one-sided hypergeometric tests.",
        "以单侧超几何检验考察各社团对 {source} 中 {sets:,} 个集合的富集。",
    ),
    "methods.enrich.attribute": (
        "Communities were tested for over-representation of the values of the node attribute "
        "“{source}” (n = {sets:,}) by one-sided hypergeometric tests.",
        "以单侧超几何检验考察各社团对节点属性“{source}”的 {sets:,} 个取值的富集。",
    ),
    "methods.enrich.given": (
        "Communities were tested for over-representation of given sets (n = {sets:,}) [name "
        "their source] by one-sided hypergeometric tests.",
        "以单侧超几何检验考察各社团对给定的 {sets:,} 个集合［请注明来源］的富集。",
    ),
    "methods.enrich.sizes": (
        "Only sets with {least:,} to {most:,} members in the background were tested.",
        "只检验在背景中有 {least:,} 至 {most:,} 个成员的集合。",
    ),
    "methods.enrich.background": (
        "The background was the network's annotated nodes ({background:,} of {total:,}).",
        "背景为网络中有注释的节点（{total:,} 个中的 {background:,} 个）。",
    ),
    "methods.enrich.own_background": (
        "The background was a given list of {background:,} [describe it]; {matched:,} of the "
        "network's {total:,} nodes were annotated.",
        "背景为给定的 {background:,} 个标识［请补充说明］；网络的 {total:,} 个节点中有 "
        "{matched:,} 个有注释。",
    ),
    "methods.enrich.correction": (
        "P-values were adjusted over all {tests:,} tests by the Benjamini–Hochberg procedure "
        "{benjamini}, and {count:,} had q ≤ {alpha:g}.",
        "对全部 {tests:,} 次检验的 p 值做 Benjamini–Hochberg 校正{benjamini}，"
        "其中 {count:,} 项 q ≤ {alpha:g}。",
    ),
    "methods.compare.given": (
        "For comparison, a second partition (communities: {count:,}) was obtained elsewhere "
        "[describe how].",
        "作为对照，另行获得了第二个划分（{count:,} 个社团）［请补充说明］。",
    ),
    "methods.compare.same_network": (
        "For comparison, the same network was divided a second time, as follows.",
        "作为对照，对同一网络做了第二次划分，方法如下。",
    ),
    "methods.compare.other_network": (
        "For comparison, a second network was divided, as follows.",
        "作为对照，对第二个网络做了划分，方法如下。",
    ),
    "methods.compare": (
        "On their {shared:,} shared nodes the two partitions had an adjusted Rand index {ari} of "
        "{value:.3f}, and communities were matched one to one in order of Jaccard index "
        "(pairs: {matched:,}).",
        "两个划分在 {shared:,} 个共有节点上的调整兰德指数{ari}为 {value:.3f}；"
        "按 Jaccard 指数从高到低将社团一一配对，共 {matched:,} 对。",
    ),
    "methods.compare.moved": (
        "A node in unmatched communities was considered to have moved if {share:.0%} of the runs "
        "behind one partition tied it more closely to its companions there than {share:.0%} of "
        "the runs behind the other did (n = {count:,}).",
        "若节点前后所在的社团不成对，且一个划分 {share:.0%} 的运行都比另一个划分 {share:.0%} "
        "的运行更倾向于把它与前者中的同伴归在一起，则认为它发生了移动，共 {count:,} 个。",
    ),
    "methods.compare.changed": (
        "Nodes in unmatched communities (n = {count:,}) were considered to have moved.",
        "前后所在社团不成对的 {count:,} 个节点视为发生了移动。",
    ),
}
