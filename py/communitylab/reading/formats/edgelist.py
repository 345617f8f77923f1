"""What `nx.write_edgelist` writes: two names and a dictionary, which is never evaluated."""

import re
from collections.abc import Iterator

from ..errors import problem
from ..listing import Attributes, Listing
from ..options import Options
from ..source import Source
from .attributed import Edge, Node, collect

LINE = re.compile(r"\s*([^\s,{]+)[\s,]([^\s,{]+)[\s,](\{.*\})\s*")
_ENTRY = re.compile(r"""'([^']*)': (?:np\.\w+\()?(?:'([^']*)'|"([^"]*)"|([^,)}\[({]+))""")
_FORMAT = "networkx edge list"


def read_edgelist(source: Source, options: Options) -> Listing:
    source.check_size(by_lines=True)
    return collect(_FORMAT, _items(source), options)


def _items(source: Source) -> Iterator[Node | Edge]:
    known = set()
    for number, line in source.lines():
        if match := LINE.fullmatch(line):
            for name in match[1], match[2]:
                if name not in known:
                    known.add(name)
                    yield Node(number, name, {})
            values: Attributes = {name: "".join(rest) for name, *rest in _ENTRY.findall(match[3])}
            yield Edge(number, match[1], match[2], values)
        elif line.strip() and not line.startswith("#"):
            raise problem("unexpected", number, value=line.strip(), format=_FORMAT)
