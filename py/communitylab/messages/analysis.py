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
}
