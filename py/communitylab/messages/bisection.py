"""Messages about bisection: key -> (English, Chinese)."""

MESSAGES: dict[str, tuple[str, str]] = {
    "kl.progress": ("Kernighan–Lin", "Kernighan–Lin"),
    "kl.headline": (
        "Kernighan–Lin: 2 communities of {sizes[0]:,} and {sizes[1]:,} nodes\n"
        "Cut {cut:,.7g}, modularity {modularity:z.3f}",
        "Kernighan–Lin：2 个社团，各有 {sizes[0]:,} 个和 {sizes[1]:,} 个节点\n"
        "割 {cut:,.7g}，模块度 {modularity:z.3f}",
    ),
    "kl.given_start": (
        "One run from the given start; passes: {passes}",
        "从给定的初始划分运行一次，共 {passes} 轮",
    ),
    "kl.one_start.multilevel": (
        "One run from a multilevel start (seed {seed}); passes: {passes}",
        "从多层方法给出的初始划分运行一次（种子 {seed}），共 {passes} 轮",
    ),
    "kl.one_start.random": (
        "One run from a random start (seed {seed}); passes: {passes}",
        "从随机的初始划分运行一次（种子 {seed}），共 {passes} 轮",
    ),
    "kl.starts": (
        "Best of {restarts:,} runs (seed {seed}), which cut {least:,.7g} to {most:,.7g}",
        "取 {restarts:,} 次运行中最好的一次（种子 {seed}），各次的割为 {least:,.7g}～{most:,.7g}",
    ),
    "kl.starts_agree": (
        "All {restarts:,} runs (seed {seed}) ended on this cut",
        "{restarts:,} 次运行（种子 {seed}）得到的割都相同",
    ),
    "kl.members": ("Community {number}: {members}", "社团 {number}：{members}"),
    "kl.pass": (
        "Pass that keeps {kept:,} of {swaps:,} swaps: Q from {before:,.7g} to {after:,.7g}",
        "本轮交换 {swaps:,} 次，保留前 {kept:,} 次：Q 从 {before:,.7g} 到 {after:,.7g}",
    ),
    "kl.cut": ("cut", "割"),
    "kl.error.too_few": (
        "A bisection needs at least 2 nodes, and this graph has {n}.",
        "二分至少需要 2 个节点，而这个图只有 {n} 个。",
    ),
    "kl.error.sizes": (
        "sizes must be two whole numbers above 0 that add up to the {n} nodes, "
        "such as {example}, not {sizes!r}.",
        "sizes 应是两个正整数，其和等于节点数 {n}，例如 {example}，而不是 {sizes!r}。",
    ),
    "kl.error.kind_of_start": (
        'start must be "multilevel" or "random", not {start!r:.40}. '
        "To start from sides of your own, pass them as initial.",
        'start 应是 "multilevel" 或 "random"，而不是 {start!r:.40}。'
        "若要从自己给定的两侧出发，请用 initial 传入。",
    ),
    "kl.error.start": (
        "initial must be two sets of nodes, neither of them empty.",
        "initial 应是两个节点集合，且都不能为空。",
    ),
    "kl.error.start_sizes": (
        "sizes is {sizes!r}, but the sides of initial have the sizes {given}. "
        "Swaps keep the sizes, so give only one of the two.",
        "sizes 是 {sizes!r}，而 initial 两侧的大小是 {given}。交换不改变大小，请只给出其中一个。",
    ),
    "replay.start": (
        "The start\ncut {cut:,.7g}, Q = {q:z,.7g}",
        "初始划分\n割 {cut:,.7g}，Q = {q:z,.7g}",
    ),
    "replay.swap": (
        "Pass {number}, swap {step}: {a} ↔ {b}\ngain {gain:+z,.7g}, cut {cut:,.7g}, Q = {q:z,.7g}",
        "第 {number} 轮第 {step} 次交换：{a} ↔ {b}\n"
        "增益 {gain:+z,.7g}，割 {cut:,.7g}，Q = {q:z,.7g}",
    ),
    "replay.keep": (
        "Pass {number} goes back to its best, after swap {kept}\ncut {cut:,.7g}, Q = {q:z,.7g}",
        "第 {number} 轮结束，退回第 {kept} 次交换后的最高点\n割 {cut:,.7g}，Q = {q:z,.7g}",
    ),
    "replay.end": (
        "Pass {number} gained nothing: done\ncut {cut:,.7g}, Q = {q:z,.7g}",
        "第 {number} 轮没有改进，算法结束\n割 {cut:,.7g}，Q = {q:z,.7g}",
    ),
    "replay.key.swapped": ("just swapped", "刚刚交换"),
    "replay.key.locked": ("locked", "已锁定"),
    "replay.key.cut": ("cut edge", "割边"),
    "replay.alt": (
        "Kernighan–Lin swap by swap: the network, above the curve of Q",
        "Kernighan–Lin 的逐步回放：上方是网络，下方是 Q 的曲线",
    ),
    "sweep.progress": ("Size sweep", "扫描两侧大小"),
    "sweep.headline": (
        "Kernighan–Lin at {tried} sizes (fresh starts at each: {restarts:,}, seed {seed})",
        "在 {tried} 种大小下运行 Kernighan–Lin（各用 {restarts:,} 个新的初始划分，种子 {seed}）",
    ),
    "sweep.sizes": ("sizes", "两侧大小"),
    "sweep.modularity": ("modularity", "模块度"),
    "sweep.chosen": ("← highest", "← 最高"),
    "methods.bisection": (
        "The Kernighan–Lin algorithm {kernighan_lin} split it into sides of {sizes[0]:,} and "
        "{sizes[1]:,} nodes, with a cut of {cut:,.7g} and modularity {modularity} Q = {q:.3f}.",
        "以 Kernighan–Lin 算法{kernighan_lin}将其分为 {sizes[0]:,} 个和 {sizes[1]:,} 个节点"
        "的两侧，割为 {cut:,.7g}，模块度{modularity} Q = {q:.3f}。",
    ),
    "methods.given_start": ("It started from a given partition.", "算法从给定的划分出发。"),
    "methods.multilevel_starts": (
        "Each run started from a multilevel bisection {multilevel}, and the least cut was kept "
        "(starts: {restarts}; random seed: {seed}).",
        "每次运行的初始划分由多层二分法{multilevel}给出，共 {restarts} 次（随机种子 {seed}），"
        "取割最小者。",
    ),
    "methods.random_starts": (
        "Each run started from a random partition, and the least cut was kept "
        "(starts: {restarts}; random seed: {seed}).",
        "每次运行从随机的初始划分出发，共 {restarts} 次（随机种子 {seed}），取割最小者。",
    ),
    "methods.sweep": (
        "Of {sizes} sizes tried for the smaller side, the one of highest modularity was chosen.",
        "较小一侧共尝试了 {sizes} 种大小，取模块度最高者。",
    ),
}
