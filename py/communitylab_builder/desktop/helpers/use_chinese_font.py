def use_chinese_font(names: list[str]) -> None:
    import importlib.util

    if importlib.util.find_spec("matplotlib"):
        from matplotlib import font_manager, rcParams

        installed = [name for name in names if name in font_manager.get_font_names()]
        rcParams["font.family"] = [*rcParams["font.family"], *installed[:1]]
