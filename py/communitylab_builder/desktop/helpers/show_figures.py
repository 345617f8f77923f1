def show_figures() -> None:
    import sys

    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.show()
        pyplot.close("all")
