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
}
