"""What the column names of edge tables mean."""

import re
import unicodedata
from collections.abc import Sequence

_END_PAIRS = (
    ("officialsymbolinteractora", "officialsymbolinteractorb"),  # BioGRID
    ("officialsymbola", "officialsymbolb"),
    ("preferrednamea", "preferrednameb"),  # STRING's API
    ("sourcegenesymbol", "targetgenesymbol"),  # OmniPath
    *(
        (one + suffix, other + suffix)
        for suffix in ("", "symbol", "name", "gene", "node", "id", "nodeid")
        for one, other in (("source", "target"), ("from", "to"))
    ),
    ("level0", "level1"),  # a matrix that pandas stacked
    ("src", "dst"),
    ("source", "destination"),
    ("pre", "post"),
    ("bait", "prey"),
    ("ligand", "receptor"),
    ("regulator", "target"),
    ("tf", "target"),
    ("mirna", "targetgene"),  # miRTarBase
    ("起点", "终点"),
    ("源", "目标"),
    ("来源", "目标"),
    ("源节点", "目标节点"),
)
_THING = (
    "symbol|name|node|vertex|gene|protein|interactor|neuron|cell|region|roi|species|item|var|ids?"
    "|uniprot|entrez|ensembl|disease|drug|metabolite|taxon|otu|endnodes"
    "|节点|基因|蛋白质|蛋白|脑区|疾病|药物|代谢物"
)
_FIRST_OF_TWO = re.compile(f"((?:{_THING})+)([1a])")
_WEIGHTS = (
    *("weight", "weights", "edgeweight", "combinedscore", "stringdbscore", "权重", "value"),
    *("score", "correlation", "corr", "cor", "r", "rho", "strength", "confidence", "count"),
    *("pearson", "pearsonr", "spearman", "spearmanr", "spearmanrho", "pcc", "similarity"),
    *("importance", "numberoffibers"),
    *("synapses", "w", "相关系数", "得分", "分数", "强度", "次数"),
)
_NOT_A_STRENGTH = re.compile(
    r"^(p|q|no|index|key|row)$|id$|pval|qval|padj|fdr|time|date|year|dist|length|cost|rank|type"
    r"|sign(?!al)|adjp|^evalue|^unnamed|pubmed|pmid|entrez|organism|species|taxon|betweenness"
    r"|编号|序号|时间|年份|距离|p值"
)
_HEADING = re.compile(
    f"({_THING}|source|target|type|interaction|(mi|lnc|circ)rna|tf|kinase|substrate|query|partner"
    "|compound|ingredient|herb|pathway|靶点|靶标|靶基因|成分|中药|化合物|通路|名称)+s?"
)
_PLACEHOLDER = re.compile(r"(?i)(|v|x|var|col|column|field|node|gene|protein)_?\d+|[a-z]")


def key(name: str) -> str:
    """A column name without case, spaces or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name[:200]).lower())


def find_ends(header: Sequence[str]) -> tuple[int, int] | None:
    """The two columns that hold an edge's ends, if their names are known."""
    keys = [key(name) for name in header[:100]]
    twins = [
        (match[0], match[1] + {"1": "2", "a": "b"}[match[2]])
        for match in map(_FIRST_OF_TWO.fullmatch, keys)
        if match and match[1] + {"1": "3", "a": "c"}[match[2]] not in keys  # as atop a matrix
    ]
    twins.sort(key=lambda pair: not re.search("symbol|name", pair[0]))
    for first, second in (*_END_PAIRS, *twins):
        if first in keys and second in keys:
            return keys.index(first), keys.index(second)
    return None


def find_named_ends(header: Sequence[str]) -> tuple[int, int] | None:
    """The ends where each has several columns, as in drug_id, drug_name, gene_id, gene_name."""
    named = [i for i, name in enumerate(header) if re.search(".(name|symbol|名称)$", key(name))]
    ids = [name for name in header if re.search(".(id|编号)$", key(name))]
    return (named[0], named[1]) if len(named) == len(ids) == 2 else None


def find_weight(names: Sequence[str]) -> int | None:
    """The column or attribute whose name says that it is a weight."""
    keys = [key(re.sub(r"[(（\[].*", "", name)) for name in names]  # without a unit
    return next((keys.index(name) for name in _WEIGHTS if name in keys), None)


def may_be_weight(name: str) -> bool:
    """False for p-values, distances, times and ids, where larger does not mean stronger."""
    return bool(key(name)) and not _NOT_A_STRENGTH.search(key(name))


def is_heading(name: str) -> bool:
    """Whether this is a word that heads columns, such as "gene", and hardly a node's name."""
    return bool(_HEADING.fullmatch(key(name))) or (len(name) > 3 and key(name) in _WEIGHTS)


def placeholder_kind(name: str) -> str | None:
    """For what programs call a nameless column (V1, Var2, 0, x): its kind, else None."""
    match = _PLACEHOLDER.fullmatch(name)
    return match and ("letter" if match[1] is None else f"{match[1]}0")
