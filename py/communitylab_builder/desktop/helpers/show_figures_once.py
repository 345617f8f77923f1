def show_figures_once() -> None:
    import io
    import sys
    from typing import Any

    ipython = sys.modules["IPython"]
    shell, show = ipython.get_ipython(), ipython.display
    unchanged: set[object] = set()

    def show_figure(figure: Any) -> None:
        if figure not in unchanged and len(figure.get_children()) > 1:
            figure.savefig(file := io.BytesIO(), format="png", bbox_inches="tight")
            show.display(show.Image(file.getvalue(), alt=figure.get_label() or None))
            unchanged.add(figure)
            figure.stale = False  # Else the notebook draws it again, which counts as a change.
            figure.stale_callback = lambda *_: unchanged.discard(figure)

    def show_animation(animation: Any) -> None:
        with sys.modules["matplotlib"].rc_context({"animation.embed_limit": 200}):
            show.display(show.HTML(animation.to_jshtml(default_mode="once")))
        sys.modules["matplotlib.pyplot"].close(animation._fig)

    shell.events.register("pre_execute", unchanged.clear)
    formatter = shell.display_formatter.ipython_display_formatter
    formatter.for_type_by_name("matplotlib.figure", "Figure", show_figure)
    formatter.for_type_by_name("matplotlib.animation", "Animation", show_animation)
