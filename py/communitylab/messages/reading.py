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
    "read.case": (
        "Names that differ only in upper and lower case are different nodes: {names}.",
        "仅大小写不同的名称视为不同的节点：{names}。",
    ),
    "read.whole_ids": (
        "Node ids such as “{example}” were read as whole numbers.",
        "“{example}”这类节点编号已按整数读取。",
    ),
    "read.attributes": ("Node attributes kept: {names}.", "保留的节点属性：{names}。"),
    "read.sheet": ("sheet “{name}”", "工作表“{name}”"),
    "read.incidence": ("incidence matrix, {layout}", "关联矩阵，{layout}"),
    "read.adjacency": ("adjacency list, {layout}", "邻接表，{layout}"),
    "read.type_from": ("Edge types come from “{name}”.", "边的类型取自“{name}”。"),
    "read.types": ("Edge types: {names}.", "边的类型：{names}。"),
    "read.edge_columns": ("Edge columns kept: {names}.", "保留的边属性：{names}。"),
    "read.columns_dropped": (
        "The table is too long to keep its other columns: {names}. Choose some with columns=.",
        "表格太长，未保留其他各列：{names}。可用 columns= 指定要保留的列。",
    ),
    "read.other_sheets": (
        "Other sheets, for sheet=: {names}.",
        "其他工作表（可用 sheet= 指定）：{names}。",
    ),
    "read.variable": ("The matrix is the variable “{name}”.", "矩阵取自变量“{name}”。"),
    "read.names_surplus": (
        "The last name, “{name}”, was not used.",
        "最后一个名称“{name}”未使用。",
    ),
    "read.two_mode": (
        "Two kinds of nodes: {ones:,} of “{one}” and {others:,} of “{other}”. project= keeps "
        "one kind.",
        "节点分两类：“{one}”{ones:,} 个，“{other}”{others:,} 个。可用 project= 只保留一类。",
    ),
    "read.projected": (
        "Projected onto “{name}”: a weight is the number of neighbours that two nodes share.",
        "已投影到“{name}”：权重是两个节点共有的邻居数。",
    ),
    "read.named_by_id": (
        "Nodes without a name go by their id: {count:,}, such as “{example}”.",
        "有 {count:,} 个节点没有名称，改用编号，如“{example}”。",
    ),
    "read.placeholders": (
        "Rows with {names} for a name give no edge: {count:,}.",
        "有 {count:,} 行的名称是 {names}，不记为边。",
    ),
    "read.missing_names": (
        "Kept as a node: {names}. If that marks missing names, list it in missing=.",
        "{names} 被读作节点名称。若它表示名称缺失，请用 missing= 列出。",
    ),
    "read.mirrored_some": (
        "Pairs given in both directions with equal weights count once: {count:,}.",
        "有 {count:,} 对节点按两个方向各列了一次且权重相同，只计一次。",
    ),
    "read.percentages": (
        "Percentages were read as shares: 50% is 0.5.",
        "百分数按比例读取：50% 即 0.5。",
    ),
    "read.stars": ("Stars after the weights were ignored.", "已忽略权重后面的星号。"),
    "read.totals": (
        "The totals in the last row or column were dropped.",
        "已去掉末行或末列的合计。",
    ),
    "read.read_threshold": (
        "Left out for a weight below {threshold:g}: {count:,}.",
        "略去了 {count:,} 条权重低于 {threshold:g} 的记录。",
    ),
    "read.read_threshold_absolute": (
        "Left out for an absolute weight below {threshold:g}: {count:,}.",
        "略去了 {count:,} 条权重绝对值低于 {threshold:g} 的记录。",
    ),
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
    "describe.negative": ("Negative weights on {edges}.", "有 {edges}的权重为负。"),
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
    "filter.isolated": ("Dropped {nodes} without any edge.", "去掉了没有任何边的 {nodes}。"),
    "filter.nothing": ("Nothing was dropped.", "没有去掉任何节点或边。"),
    "read.error_in_file": ("{file}: {problem}", "{file}：{problem}"),
    "read.error_at_line": ("{file}, line {line}: {problem}", "{file} 第 {line} 行：{problem}"),
    "read.too_many_nodes": (
        "there are more nodes than the limit of {limit:,}. Cut the network down first.",
        "节点数超过了 {limit:,} 的上限。请先缩小网络。",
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
        "the weight is missing (“{value}”). Fill it in, or choose what to do.",
        "缺少权重（“{value}”）。请补上，或选择处理方式。",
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
    "read.too_large": (
        "the content is larger than the limit of {limit} MB. Read only the stronger edges of "
        "an edge table with threshold=, or cut the network down first.",
        "内容超过了 {limit} MB 的上限。若是边表，可用 threshold= 只读取较强的边；"
        "否则请先缩小网络。",
    ),
    "read.too_many_edges": (
        "there are more edges than the limit of {limit:,}. Read only the stronger ones with "
        "threshold=, or cut the network down first.",
        "边数超过了 {limit:,} 条的上限。可用 threshold= 只读取较强的边，或先缩小网络。",
    ),
    "read.too_many_cells": (
        "a sheet or array spans more cells than the limit of {limit:,}. Remove any stray cells "
        "far from the table, or save it as CSV.",
        "工作表或数组的范围超过了 {limit:,} 个单元格的上限。请删去远离表格的零散单元格，"
        "或另存为 CSV。",
    ),
    "read.too_deep": (
        "the content is nested deeper than the limit of {limit} levels, as no network is.",
        "内容嵌套超过了 {limit} 层的上限，网络文件不会如此。",
    ),
    "read.too_many_parts": (
        "one node or edge has more parts than the limit of {limit:,}.",
        "单个节点或边所含的元素超过了 {limit:,} 个的上限。",
    ),
    "read.json_too_large": (
        "the JSON has more values than the limit of {limit:,}. Save it as an edge table.",
        "JSON 中的值超过了 {limit:,} 个的上限。请改存为边表。",
    ),
    "read.not_text": (
        "this is not text, nor a binary format that can be read here. Save the data as CSV.",
        "这不是文本，也不是这里能读取的二进制格式。请把数据另存为 CSV。",
    ),
    "read.foreign": ("this is {what}", "这是{what}"),
    "read.password": (
        "the workbook has a password. Save a copy without one.",
        "工作簿设有密码。请另存一份不带密码的副本。",
    ),
    "read.no_workbook": (
        "this is a damaged workbook, or another kind of document ({detail}). Save the table as "
        ".xlsx or CSV.",
        "工作簿已损坏，或者这是别的文档（{detail}）。请把表格另存为 .xlsx 或 CSV。",
    ),
    "read.pickled": (
        "the array holds Python objects, which are not loaded because they could run any code. "
        "Save it with numbers only.",
        "数组中是 Python 对象，载入时可能执行任意代码，因此不予读取。请另存为纯数值数组。",
    ),
    "read.no_matrix": (
        "it holds no matrix of numbers. Save one two-dimensional matrix by itself. It has: {names}",
        "其中没有数值矩阵。请单独保存一个二维矩阵。现有的内容：{names}",
    ),
    "read.no_variable": (
        "there is no matrix “{name}”. The variables are: {names}",
        "没有名为“{name}”的矩阵。现有的变量：{names}",
    ),
    "read.bad_json": ("the JSON is broken ({detail}).", "JSON 有误（{detail}）。"),
    "read.json_no_network": (
        "this JSON holds no network in a known form. It needs “links” or “edges”, each with a "
        "“source” and a “target”.",
        "这个 JSON 中没有可识别的网络。其中应有“links”或“edges”，每条都带“source”和“target”。",
    ),
    "read.no_weights": (
        "threshold= needs weights, and none were read. Choose them with weight=.",
        "threshold= 需要权重，但没有读到权重。请用 weight= 指定。",
    ),
    "read.nothing_reaches": (
        "no edge reaches the threshold {threshold:g}: the highest weight is {high:g}.",
        "没有边达到阈值 {threshold:g}：最大的权重是 {high:g}。",
    ),
    "read.one_mode": (
        "project= needs two kinds of nodes, and this file does not tell them apart. "
        "If each edge goes from one kind to the other, give two_mode=True.",
        "project= 需要两类节点，但这个文件没有区分。"
        "若每条边都从一类连向另一类，请加上 two_mode=True。",
    ),
    "read.no_side": (
        "there is no side “{name}” to project onto. The sides are: {names}",
        "没有可供投影的“{name}”一侧。现有的两侧：{names}",
    ),
    "read.names_short": (
        "the first line, “{name}”, is a heading, so one of the {expected:,} names is missing. "
        "If it is a name, give names_header=False.",
        "第一行“{name}”是表头，因此 {expected:,} 个名称中少了一个。若它是名称，请加上 "
        "names_header=False。",
    ),
    "read.split_names": (
        "“{value}” has more words than two names, and only spaces between them. If names hold "
        "spaces, put tabs or commas between the names, or quotes around them.",
        "“{value}”的词数多于两个名称，而且只以空格分隔。若名称中含有空格，"
        "请改用制表符或逗号分隔，或给名称加上引号。",
    ),
    "read.ambiguous_number": (
        "“{value}” may have a decimal mark or a thousands mark. Which is it?",
        "无法判断“{value}”中的符号是小数点还是千位分隔符。应该是哪一种？",
    ),
    "read.not_square": (
        "a network's matrix is square, but this one has {rows} rows and {columns} columns. "
        "From measurements, compute correlations first. Otherwise remove any units or extra "
        'headings, or give format="incidence" for two kinds of nodes or format="edges" for an '
        "edge table.",
        "网络的矩阵应是方阵，但这个矩阵有 {rows} 行、{columns} 列。若是测量数据，"
        "请先计算相关矩阵。否则请删去单位或多余的表头；若行列是两类节点，请加上 "
        'format="incidence"；若是边表，请加上 format="edges"。',
    ),
    "read.bad_delimiter": (
        "delimiter={value!r} must not be empty, or hold a quote or a line end.",
        "delimiter={value!r} 不能为空，也不能含有引号或换行符。",
    ),
    "read.bad_threshold": (
        "threshold={value!r} must be 0 or more: it applies to absolute weights.",
        "threshold={value!r} 不能小于 0：它针对的是权重的绝对值。",
    ),
    "read.reading": ("{label}: {code}", "{label}：{code}"),
    "read.ask_table": (
        "this table can be read in more than one way. Which is meant?",
        "这个表格有不止一种读法。应该是哪一种？",
    ),
    "read.ask_first_row": (
        "this line may or may not be an edge. Which is it?",
        "无法判断这一行是不是一条边。应该是哪一种？",
    ),
    "read.ask_delimiter": (
        "bars or spaces may separate the names. Which do?",
        "名称之间可能以竖线分隔，也可能以空格分隔。应该是哪一种？",
    ),
    "read.ask_weight": (
        "“{name}” holds values such as {values}, which may be no strengths. Are they weights?",
        "“{name}”的取值形如 {values}，未必表示强度。它们是权重吗？",
    ),
    "read.ask_two_mode": (
        "“{source}” and “{target}” use the same numbers. Are they the same nodes?",
        "“{source}”和“{target}”用了相同的编号。它们是同一批节点吗？",
    ),
    "read.ask_missing": (
        "{names} stands for a name {count:,} times. Is it a node, or are those names missing?",
        "{names} 作为名称出现了 {count:,} 次。它是节点，还是表示名称缺失？",
    ),
    "read.unnamed_in_triangle": (
        "this triangle of a matrix seems to lack its diagonal, so one node has no row and no name. "
        "Add a line with only that name, or give diagonal=True if the diagonal is there.",
        "这个三角矩阵似乎不含对角线，因此有一个节点既没有对应的行，也没有名称。"
        "请补上只写该名称的一行；如果其实含有对角线，请设置 diagonal=True。",
    ),
    "read.ask_diagonal": (
        "this triangle of a matrix may or may not include the diagonal. Does it?",
        "无法判断这个三角矩阵是否包含对角线。应该是哪一种？",
    ),
    "read.ask_names": (
        "there are {found:,} names for {expected:,} nodes. Which is one too many?",
        "名称有 {found:,} 个，而节点有 {expected:,} 个。多出来的是哪一个？",
    ),
    "read.ask_variable": (
        "it holds several matrices. Which is the network?",
        "其中有多个矩阵。哪一个是网络？",
    ),
    "reading.none": ("none", "无"),
    "reading.edges": (
        "Edges join “{source}” and “{target}”, as in {example}",
        "边的两端是“{source}”和“{target}”，如 {example}",
    ),
    "reading.rows_are_edges": ("Each row is an edge", "每行是一条边"),
    "reading.adjacency": ("Each row is a node and its neighbours", "每行是一个节点及其邻居"),
    "reading.matrix": ("It is a matrix", "这是矩阵"),
    "reading.sif": ("Each row is a node, a type and partners", "每行依次是节点、类型和相连的节点"),
    "reading.incidence": (
        "Its {rows:,} rows and {columns:,} columns are two kinds of nodes",
        "{rows:,} 行和 {columns:,} 列分别是两类节点",
    ),
    "reading.header": ("“{cells}” names the columns", "“{cells}”是表头"),
    "reading.no_header": ("“{cells}” is an edge", "“{cells}”是一条边"),
    "reading.counts": ("“{cells}” counts the nodes and edges", "“{cells}”是节点数和边数"),
    "reading.delimiter": ("The first row is {cells}", "第一行是 {cells}"),
    "reading.decimal": ("“{cell}” is {value}", "“{cell}”即 {value}"),
    "reading.weight": ("“{name}” holds weights", "“{name}”是权重"),
    "reading.no_weight": ("The edges have no weights", "边没有权重"),
    "reading.skip_missing": (
        "Leave out the rows without a weight ({count:,})",
        "略去没有权重的 {count:,} 行",
    ),
    "reading.two_mode": (
        "“{source}” and “{target}” are two kinds of nodes",
        "“{source}”和“{target}”是两类节点",
    ),
    "reading.one_mode": (
        "“{source}” and “{target}” are the same nodes",
        "“{source}”和“{target}”是同一批节点",
    ),
    "reading.missing": ("{names} marks a missing name", "{names} 表示名称缺失"),
    "reading.not_missing": ("{names} is a node", "{names} 是节点"),
    "reading.diagonal": ("With the diagonal: {count:,} nodes", "包含对角线：{count:,} 个节点"),
    "reading.no_diagonal": (
        "Without the diagonal: {count:,} nodes",
        "不含对角线：{count:,} 个节点",
    ),
    "reading.names_header": ("The first, “{name}”, is a heading", "第一个“{name}”是表头"),
    "reading.names_surplus": ("The last, “{name}”, is left over", "最后一个“{name}”是多余的"),
    "reading.variable": ("“{name}”, {rows:,} × {columns:,}", "“{name}”，{rows:,} × {columns:,}"),
    "reading.threshold": ("Read only scores from {value} up", "只读取得分不低于 {value} 的记录"),
    "foreign.pdf": (
        "a PDF, not a network file. Look for the same table as a workbook or CSV.",
        " PDF，不是网络文件。请找同一表格的工作簿或 CSV 版本。",
    ),
    "foreign.picture": (
        "a picture, not a network file. Export the network's edges as a table.",
        "图片，不是网络文件。请把网络的边导出为表格。",
    ),
    "foreign.document": (
        "a text document or slides. Copy the table into a workbook.",
        "文字文档或幻灯片。请把表格复制到工作簿中。",
    ),
    "foreign.web_page": (
        "a web page, not a network file. Download the raw data, or save its table as CSV.",
        "网页，不是网络文件。请下载原始数据，或把其中的表格另存为 CSV。",
    ),
    "foreign.r_data": (
        "R data (.rds or .RData). Save the table with write.csv.",
        " R 数据（.rds 或 .RData）。请用 write.csv 保存表格。",
    ),
    "foreign.mat_73": (
        "a MATLAB 7.3 file. Save it again with the option -v7.",
        " MATLAB 7.3 文件。请加上 -v7 选项重新保存。",
    ),
    "foreign.hdf5": (
        "an HDF5 file. Save the matrix as CSV or .npy.",
        " HDF5 文件。请把矩阵另存为 CSV 或 .npy。",
    ),
    "foreign.pickle": (
        "a Python pickle, which is not loaded because it could run any code. Export GraphML.",
        " Python 的 pickle 文件，载入时可能执行任意代码，因此不予读取。请导出为 GraphML。",
    ),
    "foreign.database": (
        "a database, Parquet, Arrow or SPSS file. Save the table as CSV.",
        "数据库、Parquet、Arrow 或 SPSS 文件。请把表格另存为 CSV。",
    ),
    "foreign.archive": (
        "an archive other than gzip or zip. Unpack it first.",
        " gzip 和 zip 以外的压缩包。请先解压。",
    ),
    "foreign.pointer": (
        "only a Git LFS pointer. Download the file that it stands for.",
        " Git LFS 指针，不是文件本身。请下载它所指向的文件。",
    ),
    "foreign.sequences": (
        "a FASTA file of sequences, not a network.",
        " FASTA 序列文件，不是网络。",
    ),
    "foreign.session": (
        "a Cytoscape session or Gephi project. Export its network as GraphML.",
        " Cytoscape 会话或 Gephi 项目。请把其中的网络导出为 GraphML。",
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
    "methods.repeats_collapse": (
        "Repeated pairs of nodes were counted once.",
        "重复的节点对只计一次。",
    ),
    "methods.mirrored": (
        "Pairs that were listed alike in both directions were counted once.",
        "按两个方向重复列出的节点对只计一次。",
    ),
    "methods.diagonal": ("The diagonal was removed.", "去除了对角线。"),
    "methods.totals": ("The matrix's totals were removed.", "去除了矩阵中的合计。"),
    "methods.missing_dropped": (
        "Entries without a weight were left out (n = {value:,}).",
        "略去了 {value:,} 条没有权重的记录。",
    ),
    "methods.placeholders": (
        "Rows with a missing node name were left out (n = {value:,}).",
        "略去了 {value:,} 条缺少节点名称的记录。",
    ),
    "methods.read_threshold": (
        "Only entries of weight {value:g} or more were read.",
        "仅读取权重不低于 {value:g} 的记录。",
    ),
    "methods.read_threshold_absolute": (
        "Only entries of absolute weight {value:g} or more were read.",
        "仅读取权重绝对值不低于 {value:g} 的记录。",
    ),
    "methods.two_mode": (
        "The network had two kinds of nodes ({value}).",
        "网络含两类节点（{value}）。",
    ),
    "methods.projected": (
        "The two-mode network was projected onto “{value}”, with the number of shared "
        "neighbours as weights.",
        "将二分网络投影到“{value}”一侧，以共有的邻居数为权重。",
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
    "methods.isolated_dropped": (
        "Nodes without any edge were left out (n = {value:,}).",
        "没有任何边的节点（{value:,} 个）不参与分析。",
    ),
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
