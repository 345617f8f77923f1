"""What the column names of tables mean."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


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
# These tell the ends in a header, but could be an edge too, so they do not show where one is.
_LIKELY_PAIRS = tuple(
    tuple(pair.split("/"))
    for pair in re.findall(
        r"\S+",
        """origin/target origin/destination origin/dest sender/receiver sender/recipient
    caller/callee follower/followee citing/cited parent/child head/tail ego/alter subject/object
    drug/target compound/target kinase/substrate predator/prey presynaptic/postsynaptic row/col
    row/column u/v i/j quelle/ziel von/nach origen/destino origem/destino source/cible
    发送者/接收者 发件人/收件人 药物/靶点 成分/靶点""",
    )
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
    *("importance", "rating", "numberoffibers", "numberofconnections", "gewicht", "poids", "peso"),
    *("synapses", "w", "相关系数", "得分", "分数", "强度", "次数"),
)
_CORRELATION = re.compile(r"\b(r|rho|tau|p?corr?|pcc|scc|bicor|correl\w+|pearson|spearman)\b|相关")
_TYPES = (
    *("edgetype", "interaction", "interactiontype", "relation", "relationship", "relationtype"),
    *("type", "linktype", "experimentalsystem", "predicate", "kind", "layer", "effect"),
    *("regulation", "mode", "action", "sign", "category", "关系", "关系类型", "类型", "相互作用"),
)
_CODE = re.compile(
    r"\b(type|kind|class|category|code|layer|mode|group|label|status|cluster|community|module)$|类型|类别"
)
_TIME = re.compile(
    r"\b(t|ts|day|month|week|when|round|season|episode|wave|step|zeit|jahr|datum)\b|time|\bdate|year|时间|年份|日期"
)
_NOT_A_STRENGTH = re.compile(
    r"\b(p|q|no|index|key|row|unnamed|e ?val\w*|holm|bh|fwer|adj|se|sd|std|stderr|error|ci|df"
    r"|start|end|pos|position|chr|age|direction|directed)\b"
    r"|id$|[pq] ?val|padj|adjp|fdr|bonferroni|benjamini|sidak|dist(?!inct|rib)|dissim|diverg"
    r"|length|cost|rank|sign(?!al|ed)|pubmed|pmid|entrez|organism|species|taxon|betweenness"
    r"|编号|序号|距离|p ?值|显著|相异"
)
_ROW_NUMBER = re.compile(
    r"(unnamed 0|no|nr|num|number|index|idx|row|key|(edge|link|interaction|row|record)( id| no)?"
    r"|s?u?id|序号|编号|)"
)
_ID = re.compile(r"id\b|\b(entrez|ensembl|uniprot|accession)|编号")
# Two columns of different kinds hold different nodes, even where their ids are the same.
_KINDS = {
    "person": "user person people author customer actor student patient member employee player "
    "reviewer voter buyer director inventor participant individual character researcher "
    "用户 作者 人物 学生 患者 姓名 演员 角色 顾客",
    "item": "item product movie film book song track artist album game app repo post video "
    "business 商品 物品 电影 产品",
    "paper": "paper article document doc publication patent 论文 文献",
    "group": "group club team event course project committee board company organization "
    "organisation institution firm 课程 机构 公司 社团",
    "word": "word term keyword tag hashtag topic 关键词 词",
    "gene": "gene protein tf kinase substrate enzyme ligand receptor transcript interactor "
    "基因 蛋白 靶点 靶标",
    "rna": "mirna lncrna circrna rna",
    "drug": "drug compound chemical ingredient metabolite 药物 成分 化合物 代谢物",
    "herb": "herb 中药",
    "disease": "disease disorder phenotype symptom trait diagnosis 疾病 症状",
    "pathway": "pathway complex reaction 通路",
    "sample": "sample tissue 样本",
    "plant": "plant host 植物",
    "visitor": "pollinator parasite virus insect",
    "place": "country city airport station place location site venue 国家 城市",
    "cell": "neuron cell region roi 脑区 神经元 细胞",
}
_KIND_OF = {word: kind for kind, words in _KINDS.items() for word in words.split()}
# These say what a node does in an edge, so that both ends can be of one kind.
_ROLES = _set("""
    source target from to src dst origin destination dest sender receiver recipient caller callee
    follower followee followed following friend parent child manager boss supervisor advisor mentor
    mentee citing cited citer reference head tail ego alter subject object predator prey bait
    regulator partner query hit neighbor neighbour contact coauthor collaborator winner loser home
    away buyer seller lender borrower donor acceptor exporter importer giver teacher node vertex
    left right first second other start end pre post quelle ziel von nach knoten origen destino
    origem cible
    节点 起点 终点 来源 目标 发送 接收 发件 收件 好友 朋友 甲方 乙方 关注 引用""")
_NAMING = _set("name symbol id label species entity taxon otu var 名称")
_CHINESE_WORDS = sorted(w for w in (*_KIND_OF, *_ROLES, *_NAMING) if not w.isascii())
_PLACEHOLDER = re.compile(r"(?i)(|v|x|var|col|column|field|node|gene|protein)_?\d+|[a-z]")


def key(name: str) -> str:
    """A column name without case, spaces or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name[:200]).lower())


@lru_cache(1024)
def _phrase(name: str) -> str:
    """A column name as words in lower case, with single spaces: "userID_2" is "user id 2"."""
    name = re.sub(
        r"(?:(?<=[a-z]{3})|(?<=^p))(?=[A-Z])", " ", unicodedata.normalize("NFKC", name[:200])
    )
    return " ".join(re.findall(r"[a-z]+|\d+|[^\W\da-z_]+", name.lower()))


def _words(name: str) -> list[str]:
    """The words of a name, as the lists above have them."""
    found = []
    for word in _phrase(name).split():
        if not word.isascii() and (known := [w for w in _CHINESE_WORDS if w in word]):
            found += sorted(known, key=word.rindex)
            continue
        for ending in ("", "s", "id", "name", "symbol"):
            stem = word.removesuffix(ending)
            if stem in _KIND_OF or stem in _ROLES or stem in _NAMING:
                found += [stem, ending] if len(ending) > 1 and stem != word else [stem]
                break
        else:
            found.append(word)
    return found


def known_pairs(header: Sequence[str], *, certain: bool = False) -> list[tuple[int, int]]:
    """The pairs of columns whose names say that they hold an edge's ends, the best first."""
    keys = [key(name) for name in header[:100]]
    twins = [
        (match[0], match[1] + {"1": "2", "a": "b"}[match[2]])
        for match in map(_FIRST_OF_TWO.fullmatch, keys)
        if match and match[1] + {"1": "3", "a": "c"}[match[2]] not in keys  # as atop a matrix
    ]
    twins.sort(key=lambda pair: not re.search("symbol|name", pair[0]))
    return [
        (keys.index(first), keys.index(second))
        for first, second in (*_END_PAIRS, *twins, *(() if certain else _LIKELY_PAIRS))
        if first in keys and second in keys
    ]


def has_other_senses(name: str) -> bool:
    """A source may be a database, and "from" a year or a place in a sequence."""
    return key(name) in ("source", "来源", "from", "origin", "row", "subject")


def find_weight(names: Sequence[str]) -> int | None:
    """The column or attribute whose name says that it is a weight."""
    return _find(_WEIGHTS, [re.sub(r"[(（\[].*", "", name) for name in names])  # without a unit


def find_type(names: Sequence[str]) -> int | None:
    """The column or attribute whose name says that it is an edge's type."""
    return _find(_TYPES, names)


def _find(wanted: Sequence[str], names: Sequence[str]) -> int | None:
    keys = [key(name) for name in names]
    return next((keys.index(name) for name in wanted if name in keys), None)


def may_be_weight(name: str) -> bool:
    """False for p-values, distances, times, codes and ids, where larger is not stronger."""
    return bool(key(name)) and not (
        _NOT_A_STRENGTH.search(_phrase(name)) or is_time(name) or is_code(name)
    )


def is_correlation(name: str) -> bool:
    return bool(_CORRELATION.search(_phrase(name)))


def is_code(name: str) -> bool:
    return key(name) in _TYPES[:9] or bool(_CODE.search(_phrase(name)))


def is_time(name: str) -> bool:
    return bool(_TIME.search(_phrase(name).replace("times", "").replace("tamp", "time")))


def is_row_number(name: str) -> bool:
    return bool(_ROW_NUMBER.fullmatch(_phrase(name)))


def is_id(name: str) -> bool:
    return bool(_ID.search(_phrase(name)))


def kind_of(name: str) -> str | None:
    """What kind of thing a column holds, such as "gene" for "target_protein_id"."""
    return next((_KIND_OF[word] for word in reversed(_words(name)) if word in _KIND_OF), None)


def has_role(name: str) -> bool:
    return not _ROLES.isdisjoint(_words(name))


def subject_of(name: str) -> set[str]:
    """The words that tell whose name or id a column holds: "gene" and "1" in "Gene 1 symbol"."""
    return set(_words(name)).difference(_NAMING, ("official", "entrez", "internal", "编号"))


def is_heading(name: str) -> bool:
    """Whether this is what heads a column of nodes, such as "Person A", and hardly a node."""
    words = [word for word in _words(name) if len(word) > 1 or not word.isascii()]
    known = [word in _KIND_OF or word in _ROLES or word in _NAMING for word in words]
    return any(known) and 2 * sum(known) >= len(known)


def series_of(name: str) -> str | None:
    """What is left of a name without the number or letter that counts it: "gene" of "gene_12"."""
    match = re.fullmatch(
        r"(.*?)[\W_]*(\d+|(?<![^\W_])[A-Za-z]|(?<=[^A-Z])[A-Z]|[一二甲乙])", name[:99]
    )
    return match and match[1].lower()


def placeholder_kind(name: str) -> str | None:
    """For what programs call a nameless column (V1, Var2, 0, x): its kind, else None."""
    match = _PLACEHOLDER.fullmatch(name)
    return match and ("letter" if match[1] is None else f"{match[1]}0")
