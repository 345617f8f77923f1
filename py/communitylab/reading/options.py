"""What the caller of `read_network` decided, so that no reader need guess it."""

from dataclasses import dataclass

from ..messages import text

AUTO = "auto"


def check_choice(option: str, value: str | None, choices: tuple[str, ...]) -> None:
    if value is not None and value not in choices:
        listed = ", ".join(map(repr, choices))
        raise ValueError(text("read.bad_option", option=option, value=value, choices=listed))


@dataclass(frozen=True, kw_only=True)
class Options:
    source: str | int | None = None
    target: str | int | None = None
    weight: str | int | None = AUTO
    header: bool | None = None
    skip: int = 0
    delimiter: str | None = None
    comments: bool | None = None
    sheet: str | None = None
    label: str | None = AUTO
