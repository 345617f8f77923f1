"""What the caller of `read_network` decided, so that no reader need guess it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from os import PathLike

from ..messages import text
from .preview import Preview

AUTO = "auto"
TABLE_FORMATS = ("edges", "matrix", "incidence", "adjacency")
FORMATS = (
    *TABLE_FORMATS,
    *("sif", "gml", "graphml", "gexf", "pajek", "mtx", "metis", "edgelist", "json"),
)


def check_choice(option: str, value: str | None, choices: tuple[str, ...]) -> None:
    if value is not None and value not in choices:
        listed = ", ".join(map(repr, choices))
        raise ValueError(text("read.bad_option", option=option, value=value, choices=listed))


@dataclass(frozen=True, kw_only=True)
class Options:
    """The options of `read_network`, and the preview in which readers note their own choices."""

    format: str | None = None
    names: str | PathLike[str] | Iterable[str] | None = None
    names_header: bool | None = None
    source: str | int | None = None
    target: str | int | None = None
    weight: str | int | None = AUTO
    edge_type: str | int | None = AUTO
    columns: Collection[str | int] | None = None
    label: str | None = AUTO
    header: bool | None = None
    skip: int = 0
    comments: bool | None = None
    delimiter: str | None = None
    decimal: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    variable: str | None = None
    diagonal: bool | None = None
    two_mode: bool | None = None
    project: str | None = None
    missing: Collection[str] | None = None
    skip_missing: bool = False
    threshold: float | None = None
    repeats: str | None = None
    self_loops: bool | None = None
    preview: Preview = field(default_factory=Preview)

    def __post_init__(self) -> None:
        check_choice("format", self.format, FORMATS)
        check_choice("repeats", self.repeats, ("sum", "max", "mean"))
        check_choice("decimal", self.decimal, (".", ","))
        if (self.source is None) != (self.target is None):
            raise ValueError(text("read.both_ends"))
        if self.delimiter is not None and (
            not self.delimiter or set(self.delimiter) & set('"\r\n')
        ):
            raise ValueError(text("read.bad_delimiter", value=self.delimiter))
        if self.threshold is not None and not self.threshold >= 0:
            raise ValueError(text("read.bad_threshold", value=self.threshold))
        for name in ("columns", "missing"):
            if isinstance(value := getattr(self, name), str | int):
                object.__setattr__(self, name, [value])
