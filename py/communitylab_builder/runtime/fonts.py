"""The Chinese font for figures, cut in two so that most figures need only the small part."""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from communitylab_runner.patches.chinese_fonts import COMMON_FONT, RARE_FONT, font_for

from ..npm import node_modules

FONT_PACKAGE = "@expo-google-fonts/noto-sans-sc"


def write_fonts(tree: Path) -> None:
    source = node_modules() / FONT_PACKAGE / "400Regular" / "NotoSansSC_400Regular.ttf"
    for path in (COMMON_FONT, RARE_FONT):
        font = TTFont(source, recalcTimestamp=False)
        cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
        cutter.populate(unicodes=[c for c in font.getBestCmap() if font_for(chr(c)) == path])
        cutter.subset(font)
        target = tree / path.lstrip("/")
        # PDF and SVG tell fonts apart by this name.
        for record in font["name"].names:
            if record.nameID == 6:
                record.string = target.stem
        target.parent.mkdir(parents=True, exist_ok=True)
        font.save(target)
