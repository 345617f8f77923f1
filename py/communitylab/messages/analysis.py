"""Messages about comparison, survival, roles and enrichment: key -> (English, Chinese)."""

MESSAGES: dict[str, tuple[str, str]] = {
    "error.partition": (
        "A partition must be a list of sets of nodes, such as result.communities, "
        "a dict from node to label, or a sequence of labels.",
        "划分应是由节点集合组成的列表（例如 result.communities）、从节点到标签的字典，或标签序列。",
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
    "methods.given": (
        "Its nodes were divided into {count:,} given communities.",
        "节点被划分为事先给定的 {count:,} 个社团。",
    ),
    "role.ultra_peripheral": ("ultra-peripheral", "超边缘节点"),
    "role.peripheral": ("peripheral", "边缘节点"),
    "role.connector": ("connector", "连接节点"),
    "role.kinless": ("kinless", "无归属节点"),
    "role.provincial_hub": ("provincial hub", "局部枢纽"),
    "role.connector_hub": ("connector hub", "连接枢纽"),
    "role.kinless_hub": ("kinless hub", "无归属枢纽"),
}
