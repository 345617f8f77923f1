import contextlib
import gzip
import io
import itertools
import random
import zipfile

import pytest

import communitylab as cl

CLEAN = "source,target,weight\na,b,0.5\nb,c,1500\nc,d,2\n"
EXPECTED = {"a b": 0.5, "b c": 1500, "c d": 2}
BODY = CLEAN.partition("\n")[2]

SPELLINGS = {
    "clean": CLEAN,
    "no header": BODY,
    "windows": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "byte-order mark": "\ufeff" + CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", "   "),
    "tabs and spaces": "a\tb 0.5\nb c\t1500\nc\t\td\t2\n",
    "full-width commas": CLEAN.replace(",", "，"),
    "padded": CLEAN.replace(",", " , "),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "decimal commas, no header": BODY.replace(",", ";").replace(".", ","),
    "decimal commas and spaces": BODY.replace(",", " ").replace(".", ","),
    "thousands commas": CLEAN.replace("1500", '"1,500"'),
    "thousands points": CLEAN.replace(",", ";").replace(".", ",").replace("1500", "1.500"),
    "full-width digits": CLEAN.replace("0.5", "０．５"),
    "exponents": CLEAN.replace("1500", "1.5E+03"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "title": "Table S1,,\n,,\n" + CLEAN,
    "export details": "Exported by,me\nDate,2020-01-01\n" + CLEAN,
    "title, unknown header": "Table S1\nalpha,beta,affinity\n" + BODY,
    "comments": '# a 5" screen, really\n% sym\n' + BODY + "# end\n",
    "empty rows": CLEAN.replace("1500\n", "1500\n,,\n \n") + ",,\n",
    "empty column": CLEAN.replace("\n", ",\n"),
    "reversed columns": "Weight,Target,Source\n0.5,b,a\n1500,c,b\n2,d,c\n",
    "reversed, no header": "0.5,b,a\n1500,c,b\n2,d,c\n",
    "pandas index": ",x,y,weight\n0,a,b,0.5\n1,b,c,1500\n2,c,d,2\n",
    "R write.table": '"from" "to" "w"\n"1" "a" "b" 0.5\n"2" "b" "c" 1500\n"3" "c" "d" 2\n',
    "R's default names": "V1,V2,V3\n" + BODY,
    "MATLAB's default names": "Var1,Var2,Var3\n" + BODY,
    "pandas' default names": "0,1,2\n" + BODY,
    "the same with an index": ",0,1,2\n0,a,b,0.5\n1,b,c,1500\n2,c,d,2\n",
    "pandas' stack": ",,0\n" + BODY,
    "the same with its index reset": "level_0,level_1,0\n" + BODY,
    "pandas, saved twice": ",Unnamed: 0,u,v,n\n0,0,a,b,0.5\n1,1,b,c,1500\n2,2,c,d,2\n",
    "statistics": "gene1,gene2,n,pearson_r\na,b,9,0.5\nb,c,9,1500\nc,d,9,2\n",
    "types of ends": "source_name,source_type,target_name,w\na,x,b,0.5\nb,x,c,1500\nc,y,d,2\n",
    "ids and names": "drug_id,drug_name,gene_id,gene_name,w\n1,a,2,b,0.5\n2,b,3,c,1500\n3,c,4,d,2",
    "ids after names": "a\t11\tb\t12\t0.5\nb\t12\tc\t13\t1500\nc\t13\td\t14\t2\n",
    "row ids": "ID,Drug,Gene,Score\nI5,a,b,0.5\nI9,b,c,1500\nI2,c,d,2\n",
    "joined with marks": "\ufeff" + CLEAN.replace("c,d", "\ufeffsource,target,weight\nc,d"),
    "pasted": CLEAN.replace("c,d", "\u200bc\u00a0,d"),
    "verbs": "a activates b 0.5\nb inhibits c 1500\nc binds d 2\n",
    "Gephi": "Source,Target,Type,Id,Label,Weight\na,b,U,0,,0.5\nb,c,U,1,,1500\nc,d,U,2,,2\n",
    "Cytoscape": "SUID,interaction,name,selected,weight\n7,pp,a (pp) b,false,0.5\n"
    "8,pp,b (pp) c,false,1500\n9,interacts with,c (interacts with) d,false,2\n",
    "Chinese header": "起点,终点,权重\n" + BODY,
    "header twice": CLEAN.replace("c,d", "source,target,weight\nc,d"),
    "notes with line breaks": 'from,to,w,note\na,b,0.5,"x\ny"\nb,c,1500,\nc,d,2,p;q\n',
    "arrows": "a -> b 0.5\nb -> c 1500\nc -> d 2\n",
    "KONECT": "% sym posweighted\n% 3 4 4\na b 0.5 1234567890\nb c 1500 1234567891\nc d 2 1\n",
    "networkx": "a b {'weight': 0.5}\nb c {'x': 1, 'weight': 1500}\nc d {'weight': np.int64(2)}\n",
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_spellings_give_the_same_graph(edges, spelling):
    assert edges(SPELLINGS[spelling]) == EXPECTED


@pytest.mark.parametrize("delimiter", [",", "\t", ";", " "])
def test_random_tables_are_read_as_written(edges, delimiter):
    rng = random.Random(0)
    headers = [None, ("Source", "Target", "Weight"), ("Gene", "Partner", "affinity")]
    for header, names, count, weighted, _ in itertools.product(
        headers, ["{}", "gene{}", "基因{}"], [1, 2, 3, 4, 5, 9, 150], [False, True], range(3)
    ):
        nodes = [names.format(i) for i in range(3, count + 6)]
        pairs = rng.sample(list(itertools.combinations(nodes, 2)), count)
        weights = [rng.choice([1, 2, 0.25]) if weighted else None for _ in pairs]
        rows = [header] * bool(header) + [(*p, w) for p, w in zip(pairs, weights, strict=True)]
        content = "\n".join(delimiter.join(map(str, row[: 2 + weighted])) for row in rows)
        expected = {" ".join(sorted(p)): w for p, w in zip(pairs, weights, strict=True)}
        assert edges(content) == expected, content


NAMES = ["NA", "nan", "007", "7", "C#1", "#1", "1-Mar", "TRUE", "5'-UTR", "胰岛素", "a b", "1e5"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_names_stay_as_written(read, encoding):
    content = "起点,终点\n" + "".join(f"{a},{b}\n" for a, b in itertools.pairwise(NAMES))
    assert list(read(content.encode(encoding))) == NAMES


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Conceição", "Müller", "Núñez", "O’Brien"]),
        ("gbk", ["TNF-α", "甲", "薰儿", "賈寶玉"]),
        ("utf-16-le", ["José", "胰岛素"]),
    ],
)
def test_one_name_shows_the_encoding_even_at_the_end_of_a_long_file(read, encoding, names):
    for name, above in zip(names, [0, 0, 0, 30_000], strict=False):
        content = "source,target\n" + "TP53,ATM\n" * above + f"{name},Ann\n"
        assert name in read(content.encode(encoding))


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("big5", "張三 李四 劉備 關羽 臺北 高雄"),
        ("cp932", "田中 鈴木 さとう 山田 インスリン"),
        ("cp1251", "Иван Пётр Мария Москва"),
        ("cp1250", "Łukasz Michał Dvořák Jiří Łódź"),
        ("mac-roman", "José Müller François Hélène"),
    ],
)
def test_other_encodings(read, encoding, names):
    content = "from,to\n" + "".join(f"{a},{b}\n" for a, b in itertools.pairwise(names.split()))
    assert list(read(content.encode(encoding))) == names.split()
    assert list(read(content.encode(encoding), encoding=encoding)) == names.split()


def test_a_wrong_encoding_is_refused_at_its_line(read):
    with pytest.raises(cl.NetworkFileError, match=r"line 2.*encoding="):
        read("a,b\nMüller,b\n".encode("cp1252"), encoding="utf-8")
    with pytest.raises(cl.NetworkFileError, match=r"line 3.*decoded"):
        read("José,Müller\nZoë,José\n".encode() + b"X\xe9,b\n")


def test_accents_match_however_they_are_stored(read):
    assert list(read("Caf\u00e9,a\nCafe\u0301,b\n")) == ["Café", "a", "b"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("gene1,gene2\ngene3,gene4\n", {"gene1 gene2": None, "gene3 gene4": None}),
        ("gene1,gene2\nTP53,ATM\n", {"ATM TP53": None}),
        ("gene1,gene2,score\ngene1,gene2,3\n", {"gene1 gene2": 3}),
        ("V1,V2\nTP53,ATM\n", {"ATM TP53": None}),
        ("V1,V2\nV4,MT\n", {"V1 V2": None, "MT V4": None}),
        ("BRCA1,BRCA2\nTP53,ATM\n", {"BRCA1 BRCA2": None, "ATM TP53": None}),
        ("node1,node2,node3\na,b,c\n", {"a b": None}),
        ("miRTarBase ID,miRNA,Species,Target Gene\nM1,miR-1,rat,KIT\n", {"KIT miR-1": None}),
        ("A,B\nC,D\n", {"A B": None, "C D": None}),
        ("672,675\nTP53,ATM\n", {"672 675": None, "ATM TP53": None}),
        ("EndNodes_1,EndNodes_2\na,b\n", {"a b": None}),
        ("药物,靶点\n阿司匹林,PTGS1\n", {"PTGS1 阿司匹林": None}),
        ("from,to\n7,8.0\n8,9.0\n5,\n", {"7 8": None, "8 9": None}),
        ("1.0e+00 1.2e+01 5.0e-01\n1.2e+01 3.0e+00 2.0e+00\n", {"1 12": 0.5, "12 3": 2}),
        ("from,to\n250.0,401.9\n401.9,428.0\n", {"250.0 401.9": None, "401.9 428.0": None}),
        ("a,b\nc,\u200b\n", {"a b": None}),
        ("a,b\nc,-\nd,-\n", {"a b": None}),
        ("a\tb\tRepression\t22909821\nb\tc\tUnknown\t9571157\n", {"a b": None, "b c": None}),
        ("a,x,a\nb,y,b\n", {"a x": None, "b y": None}),
        ("a 1 b\nb -1 c\n", {"a b": 1, "b c": -1}),
        *(
            (f"from,to,{name}\na,b,3\n", {"a b": None})
            for name in ("adj.P", "evalue", "PubMed", "organism", "EdgeBetweenness", "Unnamed: 0")
        ),
        ("from,to,signal\na,b,3\n", {"a b": 3}),
        ("from,to\nto,be\n", {"be to": None}),
        ("go,to\nfrom,to\n", {"go to": None, "from to": None}),
        ("#cats,#dogs\n#dogs,#mice\n", {"#cats #dogs": None, "#dogs #mice": None}),
        ("a b\n#b c\nc d # doubtful\n", {"a b": None, "c d": None}),
        ("# FromNodeId\tToNodeId\n1\t2\n2\t1\n", {"1 2": None}),
        ("1 2\n2 3\n", {"1 2": None, "2 3": None}),
        ("0 1 1\n1 2 1\n0 2 1\n", {"0 1": 1, "1 2": 1, "0 2": 1}),
        ("1 2 1082040961\n2 3 1082155839\n", {"1 2": None, "2 3": None}),
        ("source,target,p.value\na,b,0.01\n", {"a b": None}),
        ("Var1,Var2,p,cor\na,b,0.01,−0.7\n", {"a b": -0.7}),
        ("a pp b\nb pd c d\ne\n", {"a b": None, "b c": None, "b d": None}),
        ("a,binds,b\nb,binds,c\n", {"a b": None, "b c": None}),
        ("a,hub,binds\nb,hub,binds\n", {"a hub": None, "b hub": None}),
        ("sp|P1|X sp|P2|Y\n", {"sp|P1|X sp|P2|Y": None}),
        ("My title\nNew York\tRome\t2\nRome\tOslo\t1\n", {"New York Rome": 2, "Oslo Rome": 1}),
        ("Smith, J;Doe, A\n", {"Doe, A Smith, J": None}),
        ("a,b,GO:1;GO:2\n", {"a b": None}),
        ("% bip unweighted\n1 1\n2 1\n", {"L1 R1": None, "L2 R1": None}),
        (
            "#BioGRID ID Interactor A\tBioGRID ID Interactor B\tOfficial Symbol Interactor A\t"
            "Official Symbol Interactor B\n1\t2\t-\tB\n2\t3\tB\t-\n",
            {"B BioGRID:1": None, "B BioGRID:3": None},
        ),
        ("New York\tLos Angeles\n", {"Los Angeles New York": None}),
        (
            "#node1\tnode2\tcoexpression\tcombined_score\na\tb\t1\t0.4\na\tb\t1\t0.9\n",
            {"a b": 0.9},
        ),
        (
            "#BioGRID Interaction ID\tEntrez Gene Interactor A\tEntrez Gene Interactor B\t"
            "Official Symbol Interactor A\tOfficial Symbol Interactor B\tExperimental System\t"
            "Score\n1\t10\t11\tA\tB\tTwo-hybrid\t-\n2\t11\t10\tB\tA\tAffinity\t0.9\n",
            {"A B": None},
        ),
    ],
)
def test_guesses(edges, content, expected):
    assert edges(content) == expected


@pytest.mark.parametrize(
    ("content", "options", "expected"),
    [
        ("a b 2\nb a 2\nb c 3\nc b 3\n", {}, {"a b": 2, "b c": 3}),
        ("a b 0.1234\nb a 0.1235\n", {}, {"a b": pytest.approx(0.12345)}),
        ("a b 2\nb a 2\nb c 3\n", {}, {"a b": 2, "b c": 3}),
        ("a b 1000\nb a 1001\n", {}, {"a b": 2001}),
        ("a b 1e-9\nb a 3e-9\n", {}, {"a b": pytest.approx(4e-9)}),
        ("a b 2\na b 3\n", {}, {"a b": 5}),
        ("a b 2\nb a 2\nb b 1\n", {}, {"a b": 2, "b b": 1}),
        ("a b\na b\nb a\n", {}, {"a b": None}),
        ("a a 1\na b 0.3\nb a 0.3\nb b 1\n", {}, {"a b": 0.3}),
        ("a b 2\nb a 2\n", {"repeats": "sum"}, {"a b": 4}),
        ("a b 2\na b 4\n", {"repeats": "mean"}, {"a b": 3}),
        ("a b -2\na b -4\n", {"repeats": "max"}, {"a b": -2}),
        ("a b 2\nb b 1\n", {"self_loops": False}, {"a b": 2}),
        ("a b x\nb c 2\n", {"weight": None}, {"a b": None, "b c": None}),
        ("a,b,1\nb,c,NA\n", {"skip_missing": True}, {"a b": 1}),
        ("p,q,r,s\na,b,c,2\n", {"source": "P", "target": 3, "weight": "s"}, {"a c": 2}),
        ("x,y\na,b\n", {"header": True}, {"a b": None}),
        ("from,to\na,b\n", {"header": False}, {"from to": None, "a b": None}),
        ("my own title\na|b\n", {"skip": 1, "delimiter": "|"}, {"a b": None}),
        ("#a b\nb c\n", {"comments": False}, {"#a b": None, "b c": None}),
        ("a,b\n#b,c\n", {"comments": True}, {"a b": None}),
        ("a;b;1,500\n", {"decimal": ","}, {"a b": 1.5}),
        ("a;b;1,500\n", {"decimal": "."}, {"a b": 1500}),
    ],
)
def test_merging_and_options(edges, content, options, expected):
    assert edges(content, **options) == expected


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (CLEAN + "d\n", 5, "number of values is 1"),
        (CLEAN + "d,e,1,500\n", 5, "number of values is 4"),
        (CLEAN + "Total,,1502.5\n", 5, "totals"),
        (CLEAN + "d,e,high\n", 5, "“high”"),
        (CLEAN + "d,e,inf\n", 5, "“inf”"),
        (CLEAN + "d,e,1_0\n", 5, "“1_0”"),
        (CLEAN + "d,e,\n", 5, "skip_missing"),
        (CLEAN + "d,e,NaN\n", 5, "skip_missing"),
        (CLEAN + '"d,e,1\ne,f,1\n', 5, "quotation mark"),
        ("a b high\na c 1\nb c 2\n", 1, "“high”"),
        ("a;b;2\nb;c;1,500\n", 2, "decimal="),
        ("a;b;0,5\nb;c;0.5\n", 2, "“0.5”"),
        ("a\nb\n", 1, "single column"),
        ("a,b,c,d,e\n", 1, "names="),
        ("", None, "empty"),
        ("source,target\n", None, "empty"),
        ("source,target\n,a\n,b\n", None, "two columns"),
        ("gene,fold\nTP53,0.5\nATM,0.25\n", None, "two columns"),
        ("gene,s1,s2\nTP53,12,34\nATM,22,14\nMYC,3,2\nKIT,1,9\n", None, "measurements"),
        ("Id,Label,class\n0,a,0\n1,b,0\n2,c,1\n", None, "table of nodes"),
        ("a,b,0,5\nb,c,1,25\nc,d,0,75\n", 1, "separator inside"),
        ("(1, 2)\n(2, 3)\n", None, "no known format"),
        ('{"nodes": [], "links": []}', None, "empty"),
        ("<!DOCTYPE html>\n<p>a b</p>", None, "web page"),
        (b"\xd0\xcf\x11\xe0\0\0", None, r"\.xls"),
        (gzip.compress(CLEAN.encode())[:-9], None, "damaged"),
    ],
)
def test_errors_name_the_line_and_the_cause(read, content, line, cause):
    with pytest.raises(cl.NetworkFileError, match=cause) as caught:
        read(content)
    assert caught.value.line == line
    assert str(caught.value).startswith("network.txt" + (f", line {line}:" if line else ":"))


def test_the_report_says_what_was_read(tmp_path, capsys, monkeypatch):
    path = tmp_path / "genes.csv"
    path.write_bytes("from,to,w\na,1-Mar,2\n1-Mar,a,3\nb,c,-1\nc,c,1\n孤立,,\n".encode("gbk"))
    G = cl.read_network(path)
    assert capsys.readouterr().out == G.graph["report"] + "\n"
    assert G.graph["report"].splitlines() == [
        "genes.csv: edge table, separated by commas",
        "  Rows with only one name give a node and no edge: 1, such as “孤立”.",
        "  Edges join “from” and “to”.",
        "  Weights come from “w”.",
        "  Repeated or reversed pairs merged by adding their weights: 1.",
        "  The text is in GBK.",
        "  Kept as written, but Excel may have made these dates out of gene symbols: 1-Mar.",
        "5 nodes, 2 edges and 1 self-loop, weights from -1 to 5, "
        "3 components (nodes in the largest: 2).",
        "Without any neighbour: 1 node.",
        "Negative weights on 1 edge.",
    ]
    monkeypatch.setenv("COMMUNITYLAB_LANG", "zh")
    assert "3 个连通分量" in cl.read_network(path).graph["report"]


def test_the_report_points_out_a_node_called_na(read):
    assert "Kept as a node: NA." in read("from,to\na,NA\nb,NA\n").graph["report"]


def test_formats_that_look_like_tables_are_not_taken_for_edges(read):
    with pytest.raises(cl.NetworkFileError, match="lgl files cannot be read"):
        read("# 1\n2 5\n3 2\n# 2\n3 1\n", "igraph.lgl")


def test_an_ascii_terminal_still_gets_the_graph(tmp_path):
    (tmp_path / "网.csv").write_text(CLEAN)
    with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), "ascii")):
        assert len(cl.read_network(tmp_path / "网.csv")) == 4


def test_archives(edges):
    assert edges(gzip.compress(CLEAN.encode()), "a.csv.gz") == EXPECTED
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("folder/a.csv", CLEAN)
    assert edges(packed.getvalue(), "a.zip") == EXPECTED
    with zipfile.ZipFile(packed, "a") as archive:
        archive.writestr("b.csv", CLEAN)
    with pytest.raises(cl.NetworkFileError, match=r"b\.csv"):
        edges(packed.getvalue(), "a.zip")


@pytest.mark.parametrize(
    "options",
    [{"format": "xml"}, {"repeats": "min"}, {"decimal": ";"}, {"source": 1}, {"delimiter": ""}],
)
def test_bad_options_are_named(read, options):
    with pytest.raises(ValueError, match=f"{next(iter(options))}="):
        read(CLEAN, **options)
