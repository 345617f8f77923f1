"""Chinese in figures, by way of some of matplotlib's private names.

matplotlib opens every fallback font before it draws anything, so a Chinese font joins the
fallbacks only once some text needs it. Until then it is never opened, and never downloaded.
"""

import dataclasses
import functools
import os
from collections.abc import Callable
from typing import Any

from matplotlib import _mathtext, font_manager
from matplotlib.text import Text
from matplotlib.textpath import TextToPath

from .chinese_fonts import font_for

# Fonts that pasted code asks for. They all stand for the default font with its fallbacks.
_ALIASES = (
    *("SimHei", "SimSun", "NSimSun", "KaiTi", "FangSong", "DengXian", "黑体", "宋体", "微软雅黑"),
    *("Microsoft YaHei", "Microsoft JhengHei", "Arial Unicode MS", "PingFang SC", "PingFang HK"),
    *("Heiti SC", "Heiti TC", "Songti SC", "STHeiti", "STSong", "Hiragino Sans GB"),
    *("Noto Sans SC", "Noto Sans CJK SC", "Source Han Sans SC", "Source Han Sans CN"),
    *("WenQuanYi Micro Hei", "WenQuanYi Zen Hei"),
)

_needed: set[str] = set()


def _wrap(owner: Any, name: str, wrapper: Callable[..., Any]) -> None:
    """Replace a method with `wrapper`, which gets the original first."""
    original = getattr(owner, name)

    @functools.wraps(original)
    def method(*arguments: Any, **options: Any) -> Any:
        return wrapper(original, *arguments, **options)

    setattr(owner, name, method)


def _note_text(original: Any, *arguments: Any, **options: Any) -> Any:
    for text in (*arguments, options.get("s")):
        if isinstance(text, str) and not text.isascii():
            _needed.update(filter(None, map(font_for, set(text))))
    return original(*arguments, **options)


def _find_fonts(original: Any, manager: Any, prop: Any, *more: Any, **options: Any) -> list[str]:
    file = prop.get_file() if isinstance(prop, font_manager.FontProperties) else None
    if file and not os.path.exists(file):  # noqa: PTH110
        # Such as C:/Windows/Fonts/simhei.ttf.
        prop = prop.copy()
        prop.set_file(None)
    return [*original(manager, prop, *more, **options), *sorted(_needed)]


def _math_glyph(original: Any, fonts: Any, name: str, font_class: str, symbol: str) -> Any:
    """A string with any `$math$` in it is set without fallbacks."""
    if len(symbol) == 1 and (path := font_for(symbol)):
        return font_manager.get_font(path), ord(symbol), False
    return original(fonts, name, font_class, symbol)


def enable() -> None:
    fonts = font_manager.fontManager.ttflist
    defaults = [font for font in fonts if font.name == "DejaVu Sans"]
    fonts += [dataclasses.replace(font, name=name) for name in _ALIASES for font in defaults]
    _wrap(Text, "set_text", _note_text)
    _wrap(TextToPath, "get_text_path", _note_text)
    _wrap(TextToPath, "get_text_width_height_descent", _note_text)
    _wrap(font_manager.FontManager, "_find_fonts_by_props", _find_fonts)
    _wrap(_mathtext.UnicodeFonts, "_get_glyph", _math_glyph)
    _wrap(_mathtext.BakomaFonts, "_get_glyph", _math_glyph)
