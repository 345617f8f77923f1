"""What the runner says to the reader, in English and Chinese."""

import os

LANGUAGE_VARIABLE = "COMMUNITYLAB_LANG"

TABLE = {
    "full_width": (
        "“{found}” is a full-width character, as a Chinese input method types it. "
        "Outside strings and comments, Python needs the plain “{plain}”.",
        "“{found}”是中文输入法下的全角字符。字符串和注释之外，请改用半角的“{plain}”。",
    ),
    "magic": (
        "Lines that start with % or ! are notebook or shell commands. "
        "Here only %pip install, !pip install, %matplotlib, %time and %timeit work.",
        "以 % 或 ! 开头的行是 Notebook 或命令行的指令。"
        "这里只支持 %pip install、!pip install、%matplotlib、%time 和 %timeit。",
    ),
    "install": (
        "This site does not carry “{name}”. With an internet connection, install it by putting "
        'these lines first:\nimport micropip\nawait micropip.install("{name}")',
        "本站没有自带“{name}”。联网时，可以在代码开头加上这两行来安装：\n"
        'import micropip\nawait micropip.install("{name}")',
    ),
    "not_installed": (
        "Installing needs an internet connection, and a package that is pure Python or was built "
        "for the browser.",
        "安装需要联网，而且只能安装纯 Python 的包，或专为浏览器编译过的包。",
    ),
    "confined": (
        "Code from a link cannot reach other sites, or install packages from them. If you have "
        "read it and trust it, press “Make it my version” above each cell that came from the link, "
        "and run it again.",
        "来自链接的代码不能访问其他网站，也不能从那里安装包。如果你已读过并信任这段代码，"
        "请在每个来自链接的单元格上方点击“存为我的版本”，再重新运行。",
    ),
    "no_answer": (
        "Either that address cannot be reached, or its site does not let pages of other sites read "
        "it (CORS). Download the file yourself, drop it on this page, and open it by its name.",
        "这个地址无法连接，或者对方网站不允许其他网站的页面读取它（CORS）。"
        "请自行下载文件，拖到本页上，再直接用文件名打开。",
    ),
    "no_notebook": (
        "This is not Jupyter, so remove this import. display() works without it, an animation "
        "shows by itself, and a line marked # @param gets a control.",
        "这里不是 Jupyter，请删去这条导入语句。display() 可以直接使用，动画会自动显示，"
        "标有 # @param 的行会生成控件。",
    ),
    "no_windows": (
        "Python in a browser cannot open windows. Draw with matplotlib instead.",
        "浏览器里的 Python 无法打开窗口，请改用 matplotlib 绘图。",
    ),
    "no_threads": (
        "Python in a browser has no threads or processes. Call the function directly, or use "
        "multiprocessing.Pool or concurrent.futures, whose jobs run here one after another.",
        "浏览器里的 Python 没有多线程和多进程。请直接调用函数，"
        "或改用 multiprocessing.Pool、concurrent.futures，它们的任务在这里会依次执行。",
    ),
    "no_programs": (
        "Python in a browser cannot start other programs, such as a shell, LaTeX or Graphviz.",
        "浏览器里的 Python 无法启动命令行、LaTeX、Graphviz 等其他程序。",
    ),
    "no_file": (
        "Python runs in the browser and cannot see your disk. "
        "Drop the file on the page, then open it by its name alone.",
        "Python 在浏览器里运行，看不到你的磁盘。请把文件拖到页面上，再直接用文件名打开。",
    ),
    "no_address": (
        "This function opens files, not addresses. Fetch the file first, with "
        "urllib.request.urlretrieve(address, name), or download it and drop it on the page.",
        "这个函数只能打开文件，不能打开网址。请先用 urllib.request.urlretrieve(网址, 文件名) "
        "获取文件，或自行下载后拖到页面上。",
    ),
    "no_sockets": (
        "Python in a browser cannot open connections of its own. Use urllib.request.urlopen.",
        "浏览器里的 Python 无法自行建立网络连接，请改用 urllib.request.urlopen。",
    ),
    "recursion": (
        "A function kept calling itself. Check that it has a case in which it stops.",
        "函数不停地调用自身。请检查它是否有终止条件。",
    ),
    "cannot_wait": (
        "This browser cannot pause Python, which input() and asyncio.run() need. Use a current "
        "Chrome or Edge on a computer; or put the value in the code, and write `await` for "
        "asyncio.run().",
        "这个浏览器无法暂停 Python，而 input() 和 asyncio.run() 需要它。"
        "请在电脑上使用新版 Chrome 或 Edge；"
        "也可以把值直接写在代码里，并用 await 代替 asyncio.run()。",
    ),
    "no_reader": (
        "Nobody can answer input() while the site is being built.",
        "构建网站时没有人能回答 input()。",
    ),
    "exited": ("The code called sys.exit({status}).", "代码调用了 sys.exit({status})。"),
    "figures_cut": ("{count} figures are left out here.", "此处省略了 {count} 张图。"),
    "frames_cut": (
        "The player holds the first {count} frames only.",
        "播放器只保留了前 {count} 帧。",
    ),
    "files_cut": (
        "{count} more files were written, beyond the {files} files and {megabytes} MB that "
        "one run can offer for download.",
        "另有 {count} 个文件已写入，"
        "但超出了单次运行可供下载的上限（{files} 个文件、{megabytes} MB）。",
    ),
}


def text(key: str, /, **values: object) -> str:
    english, chinese = TABLE[key]
    return (chinese if os.environ.get(LANGUAGE_VARIABLE) == "zh" else english).format(**values)
