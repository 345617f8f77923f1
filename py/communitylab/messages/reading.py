"""Messages about reading and filtering networks: key -> (English, Chinese)."""

MESSAGES: dict[str, tuple[str, str]] = {
    "read.title": ("{file}: {format}", "{file}：{format}"),
    "read.edge_table": ("edge table, {layout}", "边表，{layout}"),
    "read.matrix": ("matrix, {layout}", "矩阵，{layout}"),
    "read.tabs": ("separated by tabs", "以制表符分隔"),
    "read.commas": ("separated by commas", "以逗号分隔"),
    "read.semicolons": ("separated by semicolons", "以分号分隔"),
    "read.spaces": ("separated by spaces", "以空格分隔"),
    "read.delimiter": ("separated by “{mark}”", "以“{mark}”分隔"),
    "read.sheet": ("Excel sheet “{name}”", "Excel 工作表“{name}”"),
    "read.encoding_used": ("The text is in {name}.", "文本编码为 {name}。"),
    "read.column_number": ("column {number}", "第 {number} 列"),
    "read.ends": ("Edges join “{source}” and “{target}”.", "边的两端取自“{source}”和“{target}”。"),
    "read.weight_from": ("Weights come from “{name}”.", "权重取自“{name}”。"),
    "read.names_from": ("Node names come from “{name}”.", "节点名称取自“{name}”。"),
    "read.names_not_needed": (
        "The list of names was not used: this file names its own nodes.",
        "这个文件自带节点名称，因此没有使用另给的名称列表。",
    ),
    "read.names_header": (
        "The first name, “{name}”, was taken as a heading.",
        "第一个名称“{name}”被视为表头。",
    ),
    "read.unused_numbers": (
        "Not used as weights: {names}. Choose one with weight=.",
        "未用作权重：{names}。可用 weight= 指定。",
    ),
    "read.no_header": (
        "No header: line {line} is the edge {source} – {target}. If not, give header=True.",
        "没有表头：第 {line} 行被读作边 {source} – {target}。若它是表头，请加上 header=True。",
    ),
    "read.titles": (
        "The table starts on line {line}, below “{example}”.",
        "表格从第 {line} 行开始，其上的“{example}”等内容已跳过。",
    ),
    "read.comments": (
        "Comment lines skipped within the table: {count:,}, first on line {line}.",
        "跳过了表格中的 {count:,} 行注释，最早在第 {line} 行。",
    ),
    "read.one_name": (
        "Rows with only one name give a node and no edge: {count:,}, such as “{example}”.",
        "有 {count:,} 行只有一个名称（如“{example}”），只记节点，不记边。",
    ),
    "read.two_mode": (
        "The network is bipartite: left nodes are named L1, L2, … and right nodes R1, R2, …",
        "这是二分网络：左侧节点记为 L1、L2……，右侧节点记为 R1、R2……",
    ),
    "read.sif_types": (
        "Interaction types, all treated alike: {names}.",
        "相互作用类型（不加区分）：{names}。",
    ),
    "read.shared_labels": (
        "Nodes whose name was taken got their id added: {count:,}, such as “{example}”.",
        "有 {count:,} 个节点与其他节点重名，已加上编号，如“{example}”。",
    ),
    "read.default_weight": (
        "Edges that have no weight count as 1: {count:,}.",
        "有 {count:,} 条边没有权重，按 1 计。",
    ),
    "read.missing_dropped": (
        "Empty or NA weights left out: {count:,}, first on line {line}.",
        "略去了 {count:,} 个空白或 NA 权重，最早在第 {line} 行。",
    ),
    "read.diagonal": (
        "The diagonal (each node with itself) was dropped.",
        "已去掉对角线（节点与自身的关系）。",
    ),
    "read.loops_dropped": ("Self-loops dropped: {count:,}.", "已去掉 {count:,} 个自环。"),
    "read.mirrored": (
        "Every pair is given in both directions, and counts once.",
        "每对节点都按两个方向各列了一次，只计一次。",
    ),
    "read.repeats_collapse": (
        "Repeated or reversed pairs merged: {count:,}.",
        "合并了 {count:,} 条重复或反向的记录。",
    ),
    "read.repeats_sum": (
        "Repeated or reversed pairs merged by adding their weights: {count:,}.",
        "合并了 {count:,} 条重复或反向的记录，权重相加。",
    ),
    "read.repeats_max": (
        "Repeated or reversed pairs merged by taking the highest weight: {count:,}.",
        "合并了 {count:,} 条重复或反向的记录，权重取最大值。",
    ),
    "read.repeats_mean": (
        "Repeated or reversed pairs merged by taking the mean weight: {count:,}.",
        "合并了 {count:,} 条重复或反向的记录，权重取平均值。",
    ),
    "read.dates": (
        "Kept as written, but Excel may have made these dates out of gene symbols: {names}.",
        "以下名称保持原样，但它们可能是被 Excel 改成日期的基因符号：{names}。",
    ),
    "read.missing_names": (
        "Kept as a node: {names}. If that marks missing names, remove those rows.",
        "{names} 被读作节点名称。若它表示名称缺失，请删去这些行。",
    ),
    "read.whole_ids": (
        "Node ids such as “{example}” were read as whole numbers.",
        "“{example}”这类节点编号已按整数读取。",
    ),
    "read.attributes": ("Node attributes kept: {names}.", "保留的节点属性：{names}。"),
    "describe.nodes.one": ("1 node", "1 个节点"),
    "describe.nodes": ("{count:,} nodes", "{count:,} 个节点"),
    "describe.edges.one": ("1 edge", "1 条边"),
    "describe.edges": ("{count:,} edges", "{count:,} 条边"),
    "describe.loops.one": ("1 self-loop", "1 个自环"),
    "describe.loops": ("{count:,} self-loops", "{count:,} 个自环"),
    "describe.network": (
        "{nodes}, {edges}, {weights}, {parts}.",
        "{nodes}，{edges}，{weights}，{parts}。",
    ),
    "describe.with_loops": ("{edges} and {loops}", "{edges}和 {loops}"),
    "describe.unweighted": ("unweighted", "无权重"),
    "describe.weights": ("weights from {low:.4g} to {high:.4g}", "权重从 {low:.4g} 到 {high:.4g}"),
    "describe.one_weight": ("every weight {low:.4g}", "权重均为 {low:.4g}"),
    "describe.connected": ("connected", "整体连通"),
    "describe.components": (
        "{count:,} components (nodes in the largest: {largest:,})",
        "{count:,} 个连通分量（最大的有 {largest:,} 个节点）",
    ),
    "describe.isolated": ("Without any neighbour: {nodes}.", "有 {nodes}没有任何邻居。"),
    "describe.negative": (
        "Negative weights on {edges}: cl.filter_network drops or keeps them.",
        "有 {edges}的权重为负，可用 cl.filter_network 去掉或保留。",
    ),
    "filter.negative": ("Dropped {edges} of negative weight.", "去掉了权重为负的 {edges}。"),
    "filter.zero": ("Dropped {edges} of weight 0.", "去掉了权重为 0 的 {edges}。"),
    "filter.weak": (
        "Dropped {edges} of weight below {threshold:g}.",
        "去掉了权重低于 {threshold:g} 的 {edges}。",
    ),
    "filter.weak_absolute": (
        "Dropped {edges} of absolute weight below {threshold:g}.",
        "去掉了权重绝对值低于 {threshold:g} 的 {edges}。",
    ),
    "filter.loops": ("Dropped {edges} from a node to itself.", "去掉了连回节点自身的 {edges}。"),
    "filter.unselected": ("Dropped {edges} outside the selection.", "去掉了未选中的 {edges}。"),
    "filter.narrowed": (
        "Of {edges} that several rows had made, only the selected rows count.",
        "有 {edges}由多条记录合并而成，现只计选中的记录。",
    ),
    "filter.no_types": (
        "The edges have no “{name}”. Read the file with edge_type=, or use where= on: {names}",
        "这些边没有类型（“{name}”）。请在读取时指定 edge_type=，或用 where= 按这些列筛选：{names}",
    ),
    "filter.no_column": (
        "The edges have no column “{name}”. They have: {names}",
        "这些边没有“{name}”列。现有的列：{names}",
    ),
    "filter.no_value": (
        "No edge has “{value}” as its {name}. The values are: {names}",
        "没有哪条边的 {name} 是“{value}”。现有的取值：{names}",
    ),
    "filter.outside": (
        "Dropped {nodes} outside the largest component.",
        "去掉了最大连通分量之外的 {nodes}。",
    ),
    "filter.nothing": ("Nothing was dropped.", "没有去掉任何节点或边。"),
    "read.error_in_file": ("{file}: {problem}", "{file}：{problem}"),
    "read.error_at_line": ("{file}, line {line}: {problem}", "{file} 第 {line} 行：{problem}"),
    "read.too_large": (
        "the content is larger than the limit of {limit} MB. Cut the network down first.",
        "内容超过了 {limit} MB 的上限。请先缩小网络。",
    ),
    "read.too_many_nodes": (
        "there are more nodes than the limit of {limit:,}. Cut the network down first.",
        "节点数超过了 {limit:,} 的上限。请先缩小网络。",
    ),
    "read.too_many_edges": (
        "more edges are listed than the limit of {limit:,}. Leave out the weakest first.",
        "列出的边超过了 {limit:,} 条的上限。请先去掉较弱的边。",
    ),
    "read.matrix_too_large": (
        "the matrix has more columns than the limit of {limit:,}. Save it as an edge table.",
        "矩阵的列数超过了 {limit:,} 的上限。请改存为边表。",
    ),
    "read.long_line": (
        "this line is longer than the limit of {limit:,} characters.",
        "这一行超过了 {limit:,} 个字符的上限。",
    ),
    "read.damaged": (
        "the file is damaged or incomplete ({detail}). Save or download it again.",
        "文件已损坏或不完整（{detail}）。请重新保存或下载。",
    ),
    "read.many_members": (
        "a zip archive must hold exactly one file. Unpack it and pick one of: {names}",
        "zip 压缩包里必须只有一个文件。请解压后从中选择：{names}",
    ),
    "read.not_text": (
        "this is neither text nor .xlsx (it holds NUL bytes). Save .xls, .mat, .npy or .rds "
        'data as CSV; for UTF-16 without a byte-order mark, give encoding="utf-16-le".',
        "这既不是文本也不是 .xlsx（含有 NUL 字节）。请把 .xls、.mat、.npy 或 .rds 数据另存为 CSV；"
        '若是不带字节序标记的 UTF-16，请加上 encoding="utf-16-le"。',
    ),
    "read.encoding": (
        "the text cannot be decoded. Save it as UTF-8, or name its encoding, as in "
        'encoding="cp1252".',
        '无法解码文本。请另存为 UTF-8，或指明编码，例如 encoding="big5"。',
    ),
    "read.unknown_format": (
        "a file that starts with “{value}” is in no known format. Export an edge table or GraphML.",
        "无法识别以“{value}”开头的文件格式。请导出为边表或 GraphML。",
    ),
    "read.empty": (
        "the file is empty, or holds no nodes or edges.",
        "文件是空的，或没有节点和边。",
    ),
    "read.no_sheet": (
        "there is no sheet “{name}”. The sheets are: {names}",
        "没有名为“{name}”的工作表。现有的工作表：{names}",
    ),
    "read.no_column": (
        "there is no column or attribute “{name}”. The choices are: {names}",
        "没有名为“{name}”的列或属性。可选的有：{names}",
    ),
    "read.no_ends": (
        "two columns of node names are needed, but the columns are: {names}. "
        "Choose them with source= and target=.",
        "需要两列节点名称，但现有的列是：{names}。请用 source= 和 target= 指定。",
    ),
    "read.node_table": (
        "this looks like a table of nodes or of measurements, not of edges. Export the edge "
        "table, or compute correlations first. If two columns are the ends of edges, choose them "
        "with source= and target=. The columns are: {names}",
        "这像是节点表或测量数据，而不是边表。请导出边表，或先计算相关矩阵。"
        "若其中两列确是边的两端，请用 source= 和 target= 指定。现有的列是：{names}",
    ),
    "read.foreign_extension": (
        "{name} files cannot be read. Export an edge table or GraphML.",
        "无法读取 {name} 文件。请导出为边表或 GraphML。",
    ),
    "read.one_column": (
        "“{value}” is a single column, and an edge needs two names. "
        "If it has an unusual separator, give it as delimiter=.",
        "“{value}”只有一列，而一条边需要两个名称。若分隔符比较特殊，请用 delimiter= 指定。",
    ),
    "read.only_names": (
        "this is one row of names, not a network. Give it as names= beside its matrix.",
        "这只是一行名称，不是网络。请在读取矩阵时把它作为 names= 传入。",
    ),
    "read.row_width": (
        "the number of values is {found}, where {expected} are expected. "
        "Look for a missing value, or a separator inside a name or number.",
        "这一行有 {found} 个值，应为 {expected} 个。请检查是否缺了值，或名称、数字里含有分隔符。",
    ),
    "read.missing_end": (
        "“{value}” lacks a node name. Fill it in, or remove the row if it holds totals or units.",
        "“{value}”缺少节点名称。请补上；若是合计行或单位行，请删除。",
    ),
    "read.open_quote": (
        "a quotation mark opens here and is not closed.",
        "这里的引号没有闭合。",
    ),
    "read.bad_weight": (
        "the weight “{value}” is not a finite number written like the others. "
        "Correct it, or choose other weights with weight= (None for none).",
        "权重“{value}”不是有限的数，或写法与其他权重不一致。"
        "请改正，或用 weight= 另选权重（None 表示不用权重）。",
    ),
    "read.missing_weight": (
        "the weight is missing (“{value}”). Fill it in, leave such rows out with "
        "skip_missing=True, or ignore all weights with weight=None.",
        "缺少权重（“{value}”）。请补上，或用 skip_missing=True 略去这类行，"
        "或用 weight=None 忽略全部权重。",
    ),
    "read.ambiguous_number": (
        '“{value}” may have a decimal mark or a thousands mark. Give decimal="," or decimal=".".',
        '无法判断“{value}”中的符号是小数点还是千位分隔符。请加上 decimal="," 或 decimal="."。',
    ),
    "read.bad_count": ("“{value}” should be a whole number.", "“{value}”应当是非负整数。"),
    "read.node_out_of_range": (
        "there is no node {value}: the file declares nodes 1 to {count}.",
        "没有编号为 {value} 的节点：文件声明的节点是 1 到 {count}。",
    ),
    "read.edge_count": (
        "the file declares {expected:,} entries, but has {found:,}. It may be cut off.",
        "文件声明有 {expected:,} 条记录，实际为 {found:,} 条。文件可能不完整。",
    ),
    "read.one_sided": (
        "node {one} lists {other}, but {other} does not list {one}, as METIS requires. "
        'If this is an edge table, give format="edges".',
        "节点 {one} 列出了 {other}，但 {other} 没有列出 {one}，不符合 METIS 格式。"
        '若这是边表，请加上 format="edges"。',
    ),
    "read.not_square": (
        "a network's matrix is square, but this one has {rows} rows and {columns} columns. "
        "Remove any totals, units or extra headings. "
        'From measurements, compute correlations first; for an edge table, give format="edges".',
        "网络的矩阵应是方阵，但这个矩阵有 {rows} 行、{columns} 列。"
        "请删去合计、单位或多余的表头。"
        '若是测量数据，请先计算相关矩阵；若是边表，请加上 format="edges"。',
    ),
    "read.names_differ": (
        "the column “{name}” has no row of that name. Rows and columns must name the same nodes.",
        "“{name}”列没有同名的行。行和列必须是同一组节点。",
    ),
    "read.repeated_name": ("two nodes are both called “{name}”.", "有两个节点都叫“{name}”。"),
    "read.empty_name": ("a node's name is empty.", "有节点的名称为空。"),
    "read.names_count": (
        "there are {found:,} names for {expected:,} nodes.",
        "名称有 {found:,} 个，而节点有 {expected:,} 个。",
    ),
    "read.sif_line": (
        "“{value}” should be a node, a type of interaction, and at least one more node.",
        "“{value}”应当依次是节点、相互作用类型和至少一个其他节点。",
    ),
    "read.no_id": ("this node has no id.", "这个节点没有 id。"),
    "read.unknown_node": (
        "this edge ends at “{name}”, which is not among the nodes.",
        "这条边的端点“{name}”不在节点列表中。",
    ),
    "read.unexpected": (
        "“{value}” cannot be read here as {format}.",
        "此处的“{value}”无法按 {format} 格式读取。",
    ),
    "read.open_block": (
        "the block “{name} [” is not closed. The file may be cut off.",
        "“{name} [”没有闭合。文件可能不完整。",
    ),
    "read.bad_xml": ("the XML is broken ({detail}).", "XML 有误（{detail}）。"),
    "read.bad_option": (
        "{option}={value!r} is not one of {choices}.",
        "{option}={value!r} 无效，可选值为 {choices}。",
    ),
    "read.both_ends": ("Give both source= and target=.", "source= 和 target= 必须同时给出。"),
    "read.one_character": (
        "delimiter={value!r} must be one character, and no quote or line end.",
        "delimiter={value!r} 必须是单个字符，且不能是引号或换行符。",
    ),
    "filter.bad_share": (
        "strongest={value} must be a share above 0 and at most 1, such as 0.1 for 10%.",
        "strongest={value} 应是大于 0 且不超过 1 的比例，例如 0.1 表示 10%。",
    ),
    "filter.nothing_left": (
        "No edge reaches the threshold {threshold:g}: the highest weight is {high:g}.",
        "没有边达到阈值 {threshold:g}：最大的权重是 {high:g}。",
    ),
    "methods.repeats_sum": (
        "Where a pair of nodes was listed more than once, in either direction, its weights were "
        "added.",
        "同一对节点有多条记录时（不论方向），权重相加。",
    ),
    "methods.repeats_max": (
        "Where a pair of nodes was listed more than once, its highest weight was used.",
        "同一对节点有多条记录时，权重取最大值。",
    ),
    "methods.repeats_mean": (
        "Where a pair of nodes was listed more than once, its mean weight was used.",
        "同一对节点有多条记录时，权重取平均值。",
    ),
    "methods.negative_dropped": (
        "Edges of negative weight were removed (n = {value:,}).",
        "去除了 {value:,} 条权重为负的边。",
    ),
    "methods.threshold": (
        "Only edges of weight {value:g} or more were kept.",
        "仅保留权重不低于 {value:g} 的边。",
    ),
    "methods.strongest": (
        "These were the strongest {value:g}% of the positive edges, with any ties.",
        "它们是正权重边中最强的 {value:g}%（含并列者）。",
    ),
    "methods.threshold_absolute": (
        "Only edges of absolute weight {value:g} or more were kept, with their signs.",
        "仅保留权重绝对值不低于 {value:g} 的边，并保留其正负号。",
    ),
    "methods.strongest_absolute": (
        "These were the strongest {value:g}% of the edges, with any ties.",
        "它们是所有边中最强的 {value:g}%（含并列者）。",
    ),
    "methods.types": (
        "Only edges of these types were kept: {value}.",
        "仅保留以下类型的边：{value}。",
    ),
    "methods.selected": (
        "Only edges with these values were kept ({value}).",
        "仅保留具有以下取值的边（{value}）。",
    ),
    "methods.selected_by_rule": (
        "Edges were selected by “{value}” [describe how].",
        "按“{value}”对边进行了筛选［请补充说明］。",
    ),
    "methods.loops_dropped": ("Self-loops were removed.", "去除了自环。"),
    "methods.ends_by_number": (
        "Edges joined columns {source} and {target}.",
        "边的两端取自第 {source} 列和第 {target} 列。",
    ),
    "methods.weight_by_number": ("Weights came from column {name}.", "权重取自第 {name} 列。"),
    "methods.largest_component": (
        "The analysis was restricted to the largest connected component.",
        "分析限于最大连通分量。",
    ),
    "methods.file": ("The network was read from {name}.", "网络读取自 {name}。"),
    "methods.ends": (
        "Edges joined the columns “{source}” and “{target}”.",
        "边的两端取自“{source}”和“{target}”两列。",
    ),
    "methods.weight_column": ("Weights came from “{name}”.", "权重取自“{name}”。"),
    "methods.edited": (
        "The network was then changed by other code [describe how].",
        "此后网络又经其他代码修改［请补充说明］。",
    ),
}
