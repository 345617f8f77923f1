"""Messages about exercises and the game: key -> (English, Chinese)."""

MESSAGES: dict[str, tuple[str, str]] = {
    "check.correct": ("Correct.", "回答正确。"),
    "check.not_yet": ("Not yet.", "还不对。"),
    "check.missing": (
        "The check looks for “{name}”, which your code does not define. Keep that name.",
        "检查需要用到“{name}”，但你的代码没有定义它。请保留这个名字。",
    ),
    "check.blank": (
        "“{name}” still has a blank. Replace the three dots with your answer.",
        "“{name}”还空着。请把三个点换成你的答案。",
    ),
    "check.no_return": (
        "“{name}” gives nothing back. Does it end with a return?",
        "“{name}”没有返回任何值。是不是漏了 return？",
    ),
    "check.raised": (
        "When the check called “{name}”, it stopped with {error}",
        "检查调用“{name}”时出错了：{error}",
    ),
    "check.unusable": (
        "Your answer is not of the kind that the task asks for ({error}).",
        "你的答案不是题目要求的形式（{error}）。",
    ),
}
