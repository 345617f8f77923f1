"""What `nx.write_edgelist` writes: two names and a dictionary. Only its weight is read."""

import re

from ..errors import problem
from ..listing import Listing
from ..options import AUTO, Options
from ..source import Source

LINE = re.compile(r"\s*([^\s,{]+)[\s,]([^\s,{]+)[\s,](\{.*\})\s*")


def read_edgelist(source: Source, options: Options) -> Listing:
    source.check_line_count()
    listing = Listing("networkx edge list")
    name = "weight" if options.weight == AUTO else str(options.weight)
    weight = re.compile(rf"'{re.escape(name)}': (?:np\.\w+\()?([^,)}}]*)")
    absent = 0
    for number, line in source.lines():
        if match := LINE.fullmatch(line):
            value = weight.search(match[3])
            absent += not value
            ends = listing.node(match[1]), listing.node(match[2])
            listing.add_edge(*ends, value[1] if value else "1", number)
        elif line.strip() and not line.startswith("#"):
            raise problem("unexpected", number, value=line.strip(), format=listing.format)
    if absent == len(listing.weights):
        listing.weights.clear()
    elif absent:
        listing.note("default_weight", count=absent)
    return listing
