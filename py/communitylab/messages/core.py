"""Messages about networks, partitions and options: key -> (English, Chinese)."""

MESSAGES: dict[str, tuple[str, str]] = {
    "listing.more": ("{shown} and {more:,} more", "{shown}，另有 {more:,} 个"),
    "note.directed": (
        "The graph is directed. It was made undirected, and opposite edges were added up.",
        "这是有向图，已按无向图处理，方向相反的两条边权重相加。",
    ),
    "error.not_a_graph": (
        "Expected a networkx graph, not {kind}. To open a file, use cl.read_network(path).",
        "需要 networkx 图，得到的却是 {kind}。要打开文件，请用 cl.read_network(path)。",
    ),
    "error.weight_negative": (
        "The edge {u!r} – {v!r} has the negative weight {value}. Either drop negative edges with "
        'cl.filter_network(G), or use them: communities can be found with quality="signed".',
        "边 {u!r} – {v!r} 的权重 {value} 是负数。可以用 cl.filter_network(G) 去掉负权重的边，"
        '也可以保留它们，在寻找社团时设置 quality="signed"。',
    ),
    "error.quality": (
        'quality must be "modularity", "cpm" or "signed", not {value!r}.',
        'quality 应是 "modularity"、"cpm" 或 "signed"，不能是 {value!r}。',
    ),
    "error.weight_not_number": (
        "The weight of the edge {u!r} – {v!r} is {value!r}, which is not a finite number. "
        "Correct it or remove the edge, or pass weight=None to ignore weights.",
        "边 {u!r} – {v!r} 的权重是 {value!r}，不是有限的数值。"
        "请改正或删去这条边，或传入 weight=None 忽略权重。",
    ),
    "error.no_such_weight": (
        "No edge has the attribute {weight!r}. For this graph, weight can be: {others}.",
        "没有任何边带有属性 {weight!r}。对这个图，weight 可以取：{others}。",
    ),
    "error.communities": (
        "communities must be a list of sets of nodes, such as result.communities. "
        "For one label per node, use cl.to_communities(nodes, labels).",
        "communities 应是由节点集合组成的列表，例如 result.communities。"
        "如果是每个节点一个标签，请用 cl.to_communities(nodes, labels) 转换。",
    ),
    "error.label_count": (
        "Every node needs one label. Nodes: {nodes:,}; labels: {labels:,}.",
        "每个节点需要一个标签，而这里有 {nodes:,} 个节点、{labels:,} 个标签。",
    ),
    "error.no_such_node": ("The network has no node {node!r}.", "网络中没有节点 {node!r}。"),
    "error.node_twice": (
        "The node {node!r} is in more than one community.",
        "节点 {node!r} 同时属于多个社团。",
    ),
    "error.node_missing": (
        "The node {node!r} is in no community.",
        "节点 {node!r} 不属于任何社团。",
    ),
    "error.node_unknown": (
        "The communities hold {node!r}, which is not one of the nodes.",
        "社团中的 {node!r} 不是这个网络的节点。",
    ),
    "error.resolution": (
        "A resolution must be a number from 0 up, not {value!r}. The usual choice is 1.",
        "分辨率应是不小于 0 的数，不能是 {value!r}。通常取 1。",
    ),
    "count.communities": ("{count:,} communities", "{count:,} 个社团"),
    "count.communities.one": ("1 community", "1 个社团"),
    "count.rounds": ("{count} rounds", "{count} 轮"),
    "count.rounds.one": ("1 round", "1 轮"),
    "count.runs": ("{count:,} runs", "{count:,} 次运行"),
    "count.runs.one": ("1 run", "1 次运行"),
    "error.whole": (
        "{option} must be a whole number of at least {least}, not {value!r}.",
        "{option} 应是不小于 {least} 的整数，而不是 {value!r}。",
    ),
}
