"""Messages about running kernels: key -> (English, Chinese)."""

MESSAGES: dict[str, tuple[str, str]] = {
    "engine.memory": (
        "There is not enough memory for this network. Try fewer edges, or workers=1.",
        "内存不足，无法处理这个网络。可以减少边数，或设置 workers=1。",
    ),
    "engine.not_compiled": (
        "The kernels are not compiled. In the project's folder, run: python3 build.py",
        "计算内核尚未编译。请在项目目录中运行：python3 build.py",
    ),
}
