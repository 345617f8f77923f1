"""The two parts of the Chinese font, and which one has a character. The builder cuts them by it."""

COMMON_FONT = "/usr/share/communitylab/NotoSansSC-Common.ttf"
RARE_FONT = "/usr/share/communitylab/NotoSansSC-Rare.ttf"

# Below this lie Latin, Greek, punctuation and symbols, which matplotlib's own font has.
_FIRST_CHINESE = "\u2e80"
_OTHER_SCRIPTS = (("\ud800", "\uf8ff"), ("\ufb00", "\ufe0f"), ("\ufff0", "\U0001ffff"))


def font_for(character: str) -> str | None:
    if character < _FIRST_CHINESE or any(a <= character <= b for a, b in _OTHER_SCRIPTS):
        return None
    return COMMON_FONT if character.encode("gb2312", "ignore") else RARE_FONT
