"""Messages of forms: key -> (English, Chinese). In a label, a second line is small print."""

MESSAGES: dict[str, tuple[str, str]] = {
    "form.automatic": ("Automatic", "自动"),
    "form.automatic.as": ("{choice} (auto)", "{choice}（自动）"),
    "form.none": ("None", "不使用"),
    "form.ask_again": ("Forget my answers, and ask again", "清除我的回答，重新询问"),
    "form.first_rows": ("The first rows:", "开头几行："),
    "form.unused": (
        "Not used: {names}. Only a matrix and its names are read together.",
        "未使用：{names}。只有矩阵和它的名称文件会一起读取。",
    ),
    "form.same_names": (
        "Its nodes are only numbered, so they take the first network's names, in order.",
        "它的节点只有编号，因此依次采用第一个网络的名称。",
    ),
    "form.type": ("{name} ({count:,})", "{name}（{count:,}）"),
    "form.gamma.suggested": (
        "Automatic\nγ = {gamma:g}, which the scan suggests",
        "自动\nγ = {gamma:g}，扫描建议的值",
    ),
    "form.gamma.nearest_real": (
        "Automatic\nγ = {gamma:g}: no scale stands out, but this one beats random networks",
        "自动\nγ = {gamma:g}：没有突出的尺度，但这个尺度胜过随机网络",
    ),
    "form.gamma.nearest": (
        "Automatic\nγ = {gamma:g}, though no scale was shown to beat random networks",
        "自动\nγ = {gamma:g}，但没有证据表明哪个尺度胜过随机网络",
    ),
    "form.gamma.no_suggestion": (
        "Automatic\nThe customary γ = {gamma:g}, since no scale stands out",
        "自动\n没有突出的尺度，采用惯用的 γ = {gamma:g}",
    ),
    "form.gamma.no_scan": (
        "Automatic\nThe customary γ = {gamma:g}, until a scan has ended",
        "自动\n扫描完成之前，采用惯用的 γ = {gamma:g}",
    ),
    "form.scale": (
        "{communities}\nγ = {gamma:g}, stability {stability:.2f}",
        "{communities}\nγ = {gamma:g}，稳定性 {stability:.2f}",
    ),
    # For `without_code`: the reader's messages, as they are said to someone who has only controls.
    "form.read.unused_numbers": (
        "Not used as weights: {names}.",
        "未用作权重：{names}。",
    ),
    "form.read.no_header": (
        "No header: line {line} is the edge {source} – {target}. If not, head those columns "
        "“source” and “target”.",
        "没有表头：第 {line} 行被读作边 {source} – {target}。若它是表头，"
        "请把这两列改名为“source”和“target”。",
    ),
    "form.read.columns_dropped": (
        "The table is too long to keep its other columns: {names}.",
        "表格太长，未保留其他各列：{names}。",
    ),
    "form.read.other_sheets": (
        "Other sheets: {names}.",
        "其他工作表：{names}。",
    ),
    "form.read.two_mode": (
        "Two kinds of nodes: {ones:,} of “{one}” and {others:,} of “{other}”.",
        "节点分两类：“{one}”{ones:,} 个，“{other}”{others:,} 个。",
    ),
    "form.read.missing_names": (
        "Kept as a node: {names}. If that marks missing names, empty those cells.",
        "{names} 被读作节点名称。若它表示名称缺失，请清空这些单元格。",
    ),
    "form.read.encoding": (
        "the text cannot be decoded. Save it as UTF-8, or as a workbook.",
        "无法解码文本。请另存为 UTF-8 或工作簿。",
    ),
    "form.read.no_ends": (
        "two columns of node names are needed, but the columns are: {names}.",
        "需要两列节点名称，但现有的列是：{names}。",
    ),
    "form.read.node_table": (
        "this looks like a table of nodes or of measurements, not of edges. Export the edge "
        "table, or compute correlations first. If two columns are the ends of edges, choose "
        "them in the menus. The columns are: {names}",
        "这像是节点表或测量数据，而不是边表。请导出边表，或先计算相关矩阵。"
        "若其中两列确是边的两端，请在菜单中选择。现有的列是：{names}",
    ),
    "form.read.one_column": (
        "“{value}” is a single column, and an edge needs two names. Put commas or tabs between "
        "them.",
        "“{value}”只有一列，而一条边需要两个名称。请用逗号或制表符把它们分开。",
    ),
    "form.read.only_names": (
        "this is one row of names, not a network. Give it together with its matrix.",
        "这只是一行名称，不是网络。请把它和矩阵一起拖入。",
    ),
    "form.read.bad_weight": (
        "the weight “{value}” is not a finite number written like the others. Correct it, or "
        "choose other weights.",
        "权重“{value}”不是有限的数，或写法与其他权重不一致。请改正，或另选权重。",
    ),
    "form.read.one_sided": (
        "node {one} lists {other}, but {other} does not list {one}, as METIS requires. If this "
        "is an edge table, end its name in .txt.",
        "节点 {one} 列出了 {other}，但 {other} 没有列出 {one}，不符合 METIS 格式。若这是边表，"
        "请把扩展名改为 .txt。",
    ),
    "form.read.too_large": (
        "the content is larger than the limit of {limit} MB. Cut the network down first.",
        "内容超过了 {limit} MB 的上限。请先缩小网络。",
    ),
    "form.read.too_many_edges": (
        "there are more edges than the limit of {limit:,}. Cut the network down first.",
        "边数超过了 {limit:,} 条的上限。请先缩小网络。",
    ),
    "form.read.one_mode": (
        "this file does not tell two kinds of nodes apart, so no side can be kept.",
        "这个文件没有区分两类节点，因此无法只保留一侧。",
    ),
    "form.read.names_short": (
        "the first line, “{name}”, is a heading, so one of the {expected:,} names is missing.",
        "第一行“{name}”是表头，因此 {expected:,} 个名称中少了一个。",
    ),
    "form.read.not_square": (
        "a network's matrix is square, but this one has {rows} rows and {columns} columns. From"
        " measurements, compute correlations first. Otherwise remove any units or extra "
        "headings.",
        "网络的矩阵应是方阵，但这个矩阵有 {rows} 行、{columns} 列。若是测量数据，"
        "请先计算相关矩阵。否则请删去单位或多余的表头。",
    ),
    "form.read.unnamed_in_triangle": (
        "this triangle of a matrix seems to lack its diagonal, so one node has no row and no "
        "name. Add a line with only that name, or save the whole matrix.",
        "这个三角矩阵似乎不含对角线，因此有一个节点既没有对应的行，也没有名称。"
        "请补上只写该名称的一行，或保存完整的矩阵。",
    ),
    "form.read.sets.no_classes": (
        "No column sorts the nodes into sets (columns: {names}). Give a GMT file, or a table "
        "with a column of nodes and a column of their classes.",
        "没有哪一列把节点分成集合（现有的列：{names}）。请提供 GMT 文件，"
        "或一列是节点、一列是其类别的表格。",
    ),
}
