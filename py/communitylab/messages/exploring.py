"""Messages about the explorer: key -> (English, Chinese)."""

MESSAGES: dict[str, tuple[str, str]] = {
    "column.agreement": ("agreement", "一致度"),
    "column.within_z": ("within-community z", "社团内度 z 值"),
    "explore.language": ("en", "zh"),
    "explore.headline": (
        "{nodes:,} nodes and {edges:,} edges in {communities}.",
        "{nodes:,} 个节点、{edges:,} 条边，分为 {communities}。",
    ),
    "explore.given": ("given", "给定划分"),
    "explore.error.no_scales": (
        "This scan found no scale to show. Explore a consensus instead: "
        "cl.explore(G, cl.consensus(G)).",
        "这次扫描没有找到可显示的尺度。可以改为浏览共识划分：cl.explore(G, cl.consensus(G))。",
    ),
    "explore.error.compared": (
        "G has other nodes than either of the compared results. Give the graph of one of them.",
        "G 的节点与所比较的两个结果都不相同。请给出其中一个结果所用的图。",
    ),
    "explore.error.like": (
        "like must be what cl.explore gave earlier, not a {kind}.",
        "like 必须是先前 cl.explore 的返回值，而不是 {kind}。",
    ),
    "explore.error.suffix": (
        "Cannot write {name!r}: an explorer is saved as .html. "
        "For a figure, use cl.save_figure(view.plot(), ...).",
        "无法写入 {name!r}：网络浏览器只能保存为 .html。"
        "如需图片，请用 cl.save_figure(view.plot(), ...)。",
    ),
    "explore.warning.still": (
        "This copy of the library has no interactive viewer, so the file holds the still drawing "
        "and the table. The wheel that a Community Lab site serves has one.",
        "当前安装的库不含交互式浏览器，因此文件中只有静态图和表格。"
        "Community Lab 网站提供的 wheel 包含该浏览器。",
    ),
}
