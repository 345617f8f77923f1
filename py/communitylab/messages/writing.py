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
}
