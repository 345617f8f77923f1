"""Messages about comparison, survival, roles and enrichment: key -> (English, Chinese)."""

MESSAGES: dict[str, tuple[str, str]] = {
    "error.partition": (
        "A partition must be a result, a list of sets of nodes such as result.communities, "
        "a dict or Series from node to label, or a sequence of labels.",
        "划分应是一个结果、由节点集合组成的列表（例如 result.communities）、"
        "从节点到标签的字典或 Series，或标签序列。",
    ),
    "error.labels_and_sets": (
        "One partition names its nodes, and the other is a sequence of labels. Give both in one "
        "form, for example with cl.to_communities(nodes, labels).",
        "一个划分列出了节点，另一个却是标签序列。"
        "请统一形式，例如用 cl.to_communities(nodes, labels)。",
    ),
    "error.label_lengths": (
        "The partitions have different numbers of nodes: {a:,} and {b:,}.",
        "两个划分的节点数不同：{a:,} 和 {b:,}。",
    ),
    "flow.others": ("others", "其他"),
    "column.community": ("community", "社团"),
    "column.name": ("name", "名称"),
    "column.size": ("nodes", "节点数"),
    "column.hubs": ("best-linked nodes", "连接最多的节点"),
    "column.survival": ("survival", "存活度"),
    "column.conductance": ("conductance", "传导率"),
    "table.more": ("… and {count:,} more.", "……另有 {count:,} 行。"),
    "annotated.headline": (
        "{communities}, {named:,} with a name; {nodes:,} nodes.",
        "{communities}，其中 {named:,} 个有名称；{nodes:,} 个节点。",
    ),
    "annotated.with_symbols": (
        "{communities}, {named:,} with a name; {nodes:,} nodes, {symbols:,} with a symbol.",
        "{communities}，其中 {named:,} 个有名称；{nodes:,} 个节点，其中 {symbols:,} 个有符号。",
    ),
    "annotated.alone": (
        "Nodes in no community: {count:,}.",
        "另有 {count:,} 个节点未归入任何社团。",
    ),
    "annotate.error.other": (
        "This {kind} is of other communities. Make it again from this result.",
        "这个 {kind} 分析的是另一组社团。请用当前结果重新计算。",
    ),
    "role.ultra_peripheral": ("ultra-peripheral", "超边缘节点"),
    "role.peripheral": ("peripheral", "边缘节点"),
    "role.connector": ("connector", "连接节点"),
    "role.kinless": ("kinless", "无亲缘节点"),
    "role.provincial_hub": ("provincial hub", "局部枢纽"),
    "role.connector_hub": ("connector hub", "连接枢纽"),
    "role.kinless_hub": ("kinless hub", "无亲缘枢纽"),
    "error.index_twice": (
        "The index of a Series has {node!r} more than once, so its labels fit no nodes.",
        "Series 的索引中 {node!r} 出现了不止一次，无法把标签对应到节点。",
    ),
    "column.verdict": ("verdict", "判断"),
    "column.density": ("density", "密度"),
    "column.mean_weight": ("mean weight", "平均权重"),
    "column.node": ("node", "节点"),
    "column.participation": ("participation", "参与系数"),
    "column.role": ("role", "角色"),
    "column.set": ("set", "集合"),
    "column.overlap": ("overlap", "重叠"),
    "column.set_size": ("set size", "集合大小"),
    "column.fold": ("fold", "富集倍数"),
    "column.shared": ("shared", "共有"),
    "column.members": ("members", "成员"),
    "count.sets": ("{count:,} sets", "{count:,} 个集合"),
    "count.sets.one": ("1 set", "1 个集合"),
    "bars.first": ("The first {shown} of {of:,} are shown.", "共 {of:,} 项，只显示前 {shown} 项。"),
    "other.network": (
        "{what} is of another network: {how} Use the graph that it was made from.",
        "{what}来自另一个网络：{how}请使用得到它的那个图。",
    ),
    "other.result": ("The result", "这个结果"),
    "other.scan": ("The scan", "这次扫描"),
    "other.analysis": ("An analysis", "有一项分析"),
    "other.size": ("{nodes:,} nodes and {edges:,} edges", "{nodes:,} 个节点、{edges:,} 条边"),
    "other.sizes": ("that has {own}, and this one {G}.", "那个网络有 {own}，而这个有 {G}。"),
    "other.alike": (
        "both have {own}, but their nodes, edges or weights differ.",
        "两者都有 {own}，但节点、边或权重不同。",
    ),
    "annotate.error.analysis": (
        "Expected what assess, roles, enrich or compare gave, not {kind}. "
        "Give names as names= and symbols as symbols=.",
        "需要 assess、roles、enrich 或 compare 的结果，得到的却是 {kind}。"
        "名称请用 names= 传入，符号请用 symbols= 传入。",
    ),
    "annotate.error.names": (
        "Names: {names:,}; communities: {count:,}. To name only some, give a dict such as "
        "{{1: 'ribosome'}}.",
        "有 {names:,} 个名称，却有 {count:,} 个社团。如果只给部分社团命名，"
        "请用字典，例如 {{1: '核糖体'}}。",
    ),
    "annotate.error.number": (
        "There is no community {number!r}. They are numbered from 1 to {count:,}.",
        "没有编号为 {number!r} 的社团。社团编号从 1 到 {count:,}。",
    ),
    "annotate.error.symbols": (
        "No node has a symbol: the ids are of another kind. Nodes look like {nodes}, and the "
        "table's ids like {ids}.",
        "没有任何节点找到符号：两边的标识不是同一种。节点形如 {nodes}，而表中的标识形如 {ids}。",
    ),
    "assess.error.remove": (
        "remove must be a share from 0 to below 1, such as 0.1, not {value!r}.",
        "remove 应是不小于 0 且小于 1 的比例（例如 0.1），而不是 {value!r}。",
    ),
    "assess.progress": ("Trials", "扰动试验"),
    "assess.progress.runs": ("Runs", "运行"),
    "assess.headline": (
        "Survival when {remove:g}% of the edges are left out (trials: {trials}; seed {seed})",
        "随机去掉 {remove:g}% 的边后各社团的存活度（{trials} 次试验，种子 {seed}）",
    ),
    "assess.stand_in": (
        "The trials used {method} at γ = {gamma:g}. If the communities were found in another way, "
        "that too lowers their survival.",
        "试验使用 {method}，γ = {gamma:g}。如果社团是用别的方法得到的，这一差别也会降低存活度。",
    ),
    "assess.counts": (
        "Stable ({high:g} or more): {stable:,} of {count:,}, with {share:.0%} of the nodes. "
        "Dissolved ({low:g} or less): {dissolved:,}.",
        "{count:,} 个社团中，{stable:,} 个稳定（不低于 {high:g}），占节点的 {share:.0%}；"
        "{dissolved:,} 个瓦解（不高于 {low:g}）。",
    ),
    "assess.stable": ("stable", "稳定"),
    "assess.loose": ("loose", "松散"),
    "assess.dissolved": ("dissolved", "瓦解"),
    "assess.signed": (
        "Conductance and density count positive weights only.",
        "传导率和密度只计正权重。",
    ),
    "assess.plot.title": (
        "Survival without {remove:g}% of the edges",
        "去掉 {remove:g}% 的边后的存活度",
    ),
    "assess.plot.axis": (
        "Jaccard index (bar: mean; dot: one trial)",
        "Jaccard 指数（条形为均值，每个点为一次试验）",
    ),
    "assess.plot.row": ("{title} ({size:,})", "{title}（{size:,}）"),
    "assess.plot.rows": ("Community (nodes)", "社团（节点数）"),
    "roles.count": ("{role} {count:,}", "{role} {count:,} 个"),
    "roles.headline": (
        "Roles in {communities}: {counts}.",
        "{communities}中的节点角色：{counts}。",
    ),
    "roles.signed": (
        "Only positive weights count. Negative ones have a participation of their own.",
        "只计正权重；负权重的参与系数另行给出。",
    ),
    "roles.no_hubs": (
        "No node reaches z = {z:g}, as is usual in small communities and dense matrices.",
        "没有节点达到 z = {z:g}，这在小社团和稠密矩阵中很常见。",
    ),
    "roles.plot.z": ("Within-community z", "社团内 z 分数"),
    "roles.plot.participation": ("Participation coefficient", "参与系数"),
    "roles.plot.alt": (
        "The roles of {count:,} nodes: within-community z against participation",
        "{count:,} 个节点的角色：社团内 z 分数与参与系数",
    ),
    "matrix.weight": ("Weight", "权重"),
    "matrix.mean": ("Mean weight of a pair", "节点对的平均权重"),
    "matrix.nodes": ("{count:,} nodes, by community", "{count:,} 个节点，按社团排列"),
    "matrix.binned": (
        "{count:,} nodes, by community; about {each:,.0f} to a row",
        "{count:,} 个节点，按社团排列；每行约 {each:,.0f} 个",
    ),
    "matrix.unassigned": ("unassigned", "未归属"),
    "matrix.alt": (
        "The weight matrix of {count:,} nodes, sorted into {communities}",
        "{count:,} 个节点的权重矩阵，按 {communities}排列",
    ),
    "compare.error.headings": (
        "headings must be two names, such as ('before', 'after'), not {value!r}.",
        "headings 应是两个名称，例如 ('前', '后')，而不是 {value!r}。",
    ),
    "compare.error.apart": (
        "The two results have no node in common. The first has nodes such as {a}, and the second "
        "such as {b}.",
        "两个结果没有共同的节点。第一个的节点形如 {a}，第二个的形如 {b}。",
    ),
    "compare.headline": ("{a}: {in_a}. {b}: {in_b}.", "{a}：{in_a}；{b}：{in_b}。"),
    "compare.only": (
        "Nodes only in {a}: {only_a:,}; only in {b}: {only_b:,}.",
        "{only_a:,} 个节点只在 {a} 中，{only_b:,} 个只在 {b} 中。",
    ),
    "compare.alike": (
        "On the {shared:,} nodes of both, ARI = {ari:.3f} and NMI = {nmi:.3f}.",
        "在 {shared:,} 个共有节点上，ARI = {ari:.3f}，NMI = {nmi:.3f}。",
    ),
    "compare.moved": (
        "Nodes that changed community: {changed:,}. By more than the runs' own noise: {moved:,}.",
        "{changed:,} 个节点换了社团，其中 {moved:,} 个的变化超出了各次运行自身的波动。",
    ),
    "compare.changed": (
        "Nodes that changed community: {changed:,}. There are no runs to tell how many by chance.",
        "{changed:,} 个节点换了社团。没有多次运行可供参照，无法判断其中多少出于偶然。",
    ),
    "compare.nodes": ("Moved: {nodes}", "移动的节点：{nodes}"),
    "compare.plot.title": (
        "ARI = {ari:.2f}; {changed:,} of {of:,} shared nodes changed community",
        "ARI = {ari:.2f}；{of:,} 个共有节点中有 {changed:,} 个换了社团",
    ),
    "compare.plot.moved": (
        "({count:,} by more than the runs' noise)",
        "（其中 {count:,} 个超出各次运行的波动）",
    ),
    "compare.plot.alt": ("A flow diagram of two partitions: {title}", "两个划分的流向图：{title}"),
    "sets.summary": (
        "{file}: {count:,} sets, such as {names}; {members:,} members, such as {ids}.",
        "{file}：{count:,} 个集合，如 {names}；{members:,} 个成员，如 {ids}。",
    ),
    "sets.error.attribute": (
        "No node has the attribute {name!r}. There are: {names}. "
        "To open a file, use cl.read_sets or cl.read_symbols.",
        "没有任何节点带有属性 {name!r}。现有的属性是：{names}。"
        "要打开文件，请用 cl.read_sets 或 cl.read_symbols。",
    ),
    "sets.error.no_attributes": (
        "No node has the attribute {name!r}, or any other. "
        "To open a file, use cl.read_sets or cl.read_symbols.",
        "没有任何节点带有属性 {name!r}，也没有别的属性。"
        "要打开文件，请用 cl.read_sets 或 cl.read_symbols。",
    ),
    "sets.error.kind": (
        "sets must be a dict from names to sets of nodes, or a node attribute's name, not {kind}. "
        "To open a file, use cl.read_sets(path).",
        "sets 应是从名称到节点集合的字典，或节点属性的名称，而不是 {kind}。"
        "要打开文件，请用 cl.read_sets(path)。",
    ),
    "sets.error.format": (
        "format must be one of {formats}, not {value!r}.",
        "format 应是 {formats} 之一，而不是 {value!r}。",
    ),
    "read.sets.empty": ("It holds no sets with members.", "其中没有任何含有成员的集合。"),
    "read.sets.no_column": (
        "There is no column {name!r}. The columns are: {names}.",
        "没有 {name!r} 这一列。现有的列是：{names}。",
    ),
    "read.sets.no_nodes": (
        "No column has any of the network's nodes: the ids are of another kind. Nodes look like "
        "{nodes}, and the columns begin with {firsts}.",
        "没有哪一列含有网络中的节点：两边的标识不是同一种。节点形如 {nodes}，"
        "而各列的开头是 {firsts}。",
    ),
    "read.sets.no_classes": (
        "No column sorts the nodes into sets (columns: {names}). Choose one with name=, or pass "
        "format='gmt' if each row is a set, or format='gmx' if each column is.",
        "没有哪一列把节点分成集合（现有的列：{names}）。请用 name= 指定一列；"
        "若每行是一个集合，请传入 format='gmt'；若每列是一个集合，请传入 format='gmx'。",
    ),
    "read.sets.no_symbols": (
        "No column gives each id a symbol of its own (columns: {names}). "
        "Choose them with id= and symbol=.",
        "没有哪一列为每个标识给出各自的符号（现有的列：{names}）。请用 id= 和 symbol= 指定。",
    ),
    "enrich.error.alpha": (
        "alpha must be above 0 and at most 1, such as 0.05, not {value!r}.",
        "alpha 应大于 0 且不超过 1（例如 0.05），而不是 {value!r}。",
    ),
    "enrich.error.empty": ("No set has any members.", "所有集合都是空的。"),
    "enrich.error.background_kind": (
        "background must be a collection of ids, or the graph, not {value!r}.",
        "background 应是一组标识，或图本身，而不是 {value!r}。",
    ),
    "enrich.error.background": (
        "None of the network's nodes is in the background. Nodes look like {nodes}, and the "
        "background's ids like {ids}.",
        "网络中没有任何节点在背景里。节点形如 {nodes}，而背景中的标识形如 {ids}。",
    ),
    "enrich.none": (
        "None of the {total:,} nodes is in any set: the ids are of another kind.",
        "{total:,} 个节点都不在任何集合中：两边的标识不是同一种。",
    ),
    "enrich.few": (
        "With only {matched:,} of {total:,} nodes matched, the ids are probably of another kind.",
        "{total:,} 个节点中只匹配上 {matched:,} 个，两边的标识很可能不是同一种。",
    ),
    "enrich.other_kind": (
        "{found} Nodes look like {nodes}, and the sets' members like {ids}. {advice}",
        "{found}节点形如 {nodes}，而集合的成员形如 {ids}。{advice}",
    ),
    "enrich.advice.symbols": (
        "Use sets with the network's kind of id, or give the nodes symbols from a table.",
        "请换用与网络标识同类的集合，或先用对照表给节点加上符号。",
    ),
    "enrich.advice.swapped": (
        "The sets' names are nodes, so the two seem swapped: read the file with nodes=G.",
        "集合的名称倒是节点，两者似乎颠倒了：读取文件时请传入 nodes=G。",
    ),
    "enrich.advice.case": (
        "They would match but for upper and lower case, which often marks another species.",
        "若不区分大小写就能匹配上；大小写不同往往意味着物种不同。",
    ),
    "enrich.matched": (
        "Nodes in at least one set: {matched:,} of {total:,}.",
        "{total:,} 个节点中，{matched:,} 个至少属于一个集合。",
    ),
    "enrich.by_column": (
        "They were matched with the ids in column {column}.",
        "匹配时使用了“{column}”列中的标识。",
    ),
    "enrich.by_symbol": ("They were matched by their symbols.", "匹配时使用了节点的符号。"),
    "enrich.tests": (
        "Hypergeometric tests of {communities} and {sets}, in a background of {background:,}; "
        "q by Benjamini–Hochberg.",
        "对 {communities}和 {sets}做超几何检验，背景大小为 {background:,}；"
        "q 值经 Benjamini–Hochberg 校正。",
    ),
    "enrich.part": ("incl. {name}", "含 {name}"),
    "enrich.nothing": ("No set is enriched at q ≤ {alpha:g}.", "没有集合在 q ≤ {alpha:g} 下富集。"),
    "enrich.found": (
        "Enriched at q ≤ {alpha:g}: {count:,}, in {communities}. "
        "Up to {most} for each, catch-all terms aside:",
        "在 q ≤ {alpha:g} 下有 {count:,} 项富集，分布于 {communities}。"
        "每个社团最多列出 {most} 项，笼统的条目除外：",
    ),
    "enrich.plot.title": (
        "Most enriched sets (q ≤ {alpha:g})",
        "富集最显著的集合（q ≤ {alpha:g}）",
    ),
    "enrich.plot.axis": ("−log₁₀ q (figures: overlap/set size)", "−log₁₀ q（数字为重叠/集合大小）"),
    "enrich.plot.rows": ("Set · community", "集合 · 社团"),
}
