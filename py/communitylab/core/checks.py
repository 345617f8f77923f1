"""The check of options that count something."""

from numbers import Integral

from ..messages import text


def whole_number(option: str, value: int, *, least: int) -> int:
    """`value` as a plain int, if it is a whole number of at least `least`."""
    if not isinstance(value, Integral) or value < least:
        raise ValueError(text("error.whole", option=option, value=value, least=least))
    return int(value)
