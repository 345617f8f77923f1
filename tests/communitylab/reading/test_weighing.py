"""Tables that could be misread. " / " separates lines, and "a-b:2" is an edge of weight 2."""

import itertools
import random

import networkx as nx
import pytest

import communitylab as cl

TRIANGLE = "Ann,Bob / Bob,Cy / Cy,Ann"
ITS_EDGES = "Ann-Bob Bob-Cy Ann-Cy"
COUNTS = " / ".join(
    f"ENSG{i:05d},{name},{','.join(str((i * 37 + j * j * 11) % 90) for j in range(6))}"
    for i, name in enumerate(["TP53", "ATM", "MYC", "KIT", "EGFR", "SOS1"], 3)
)

CLEAR = {
    # Ends
    "drug,target,source / Aspirin,COX1,DrugBank / Aspirin,COX2,ChEMBL / Ibuprofen,COX2,DrugBank": (
        "Aspirin-COX1 Aspirin-COX2 COX2-Ibuprofen"
    ),
    "source,drug,target / DrugBank,Aspirin,COX1 / ChEMBL,Advil,COX1": "Aspirin-COX1 Advil-COX1",
    "gene,disease,source / TP53,LFS,OMIM / ATM,AT,OMIM / ATM,LFS,CTD": "LFS-TP53 AT-ATM ATM-LFS",
    "date,sender,receiver,weight / 2020-01-01,a,b,1 / 2020-01-02,b,c,2": "a-b:1 b-c:2",
    "Datum,Absender,Empfänger,n / 1.2.2020,a,b,1 / 3.2.2020,b,c,2": "a-b:1 b-c:2",
    "2020-01-01,a,b / 2020-01-01,b,c / 2020-01-02,c,a": "a-b b-c a-c",
    "time,i,j / 20,1157,1232 / 20,1157,1191 / 40,1232,1191": "1157-1232 1157-1191 1191-1232",
    "year,country1,country2,trade / 2001,US,CN,5 / 2002,CN,DE,3": "CN-US:5 CN-DE:3",
    "edge,u,v,weight / e1,a,b,1 / e2,b,c,2 / e3,c,a,3": "a-b:1 b-c:2 a-c:3",
    "e1,a,b,1 / e2,b,c,2 / e3,c,a,3": "a-b:1 b-c:2 a-c:3",
    "pair,x,y,weight / ab,a,b,1 / bc,b,c,2 / ca,c,a,3": "a-b:1 b-c:2 a-c:3",
    '"1" 10 20 3 / "2" 20 30 4 / "3" 30 10 5': "10-20:3 20-30:4 10-30:5",
    '"1" 10 20 3 / "2" 20 30 4': "10-20:3 20-30:4",
    "1,a,b / 2,b,c / 3,c,d": "a-b b-c c-d",
    "1 2 5 / 2 3 4 / 3 4 1": "1-2:5 2-3:4 3-4:1",
    "1 2 3 / 1 3 4 / 1 4 2 / 1 5 3": "1-2:3 1-3:4 1-4:2 1-5:3",
    "1 2 0.5 3 1999 / 2 3 0.25 1 2001 / 3 1 2 1 2003 / 3 4 1 2 1999 / 4 5 1 1 2000 / 5 6 3 1 2000"
    " / 6 7 1 1 2000 / 7 1 1 1 2000": "1-2:0.5 2-3:0.25 1-3:2 3-4:1 4-5:1 5-6:3 6-7:1 1-7:1",
    "person,company,from,to / Ann,IBM,2001,2005 / Bob,IBM,2005,2009 / Bob,SAP,2009,2011": (
        "Ann-IBM Bob-IBM Bob-SAP"
    ),
    "study,gene_x,gene_y / S1,TP53,ATM / S1,ATM,MYC / S2,MYC,TP53": "ATM-TP53 ATM-MYC MYC-TP53",
    "GeneSymbol,GeneID,Pathway / A1,11,x / A1,11,y / B2,12,x": "A1-x A1-y B2-x",
    "A | B | 3 / B | C | 2": "A-B:3 B-C:2",
    "A|B|3 / B|C|2": "A-B:3 B-C:2",
    "New York|Boston / Boston|Los Angeles": "Boston-New_York Boston-Los_Angeles",
    "| from | to | w | / |---|---|---| / | A | B | 3 | / | B | C | 2 |": "A-B:3 B-C:2",
    "New York -> Boston / Boston -> Los Angeles": "Boston-New_York Boston-Los_Angeles",
    "New York - Boston / Boston - Los Angeles": "Boston-New_York Boston-Los_Angeles",
    "New York   Boston  2 / Boston     Los Angeles  1": "Boston-New_York:2 Boston-Los_Angeles:1",
    '"New York" Boston / Boston "Los Angeles"': "Boston-New_York Boston-Los_Angeles",
    "1::2::5 / 2::3::4": "1-2:5 2-3:4",
    "Ann likes Bob / Bob likes Cy / Cy hates Ann / Ann hates Dee": ITS_EDGES + " Ann-Dee",
    "a b friend / b c friend / c a foe / a d foe": "a-b b-c a-c a-d",
    # The first line
    **{
        f"{header} / {TRIANGLE}": ITS_EDGES
        for header in (
            *("sender,receiver", "Person A,Person B", "作者1,作者2", "Author 1,Author 2", "u,v"),
            *("name1,name2", "user,friend", "follower,followed", "Character1,Character2", "x,y"),
            *("caller,callee", "parent,child", "ego,alter", "Origin,Destination", "人物A,人物B"),
            *("Quelle,Ziel", "first,second", "Player,Opponent", "citing,cited", "发件人,收件人"),
            *("Knoten 1,Knoten 2", "left,right", "Employee,Manager", "actor_1,actor_2", "A,B"),
            *("Name,Knows", "SENDER,RECIPIENT", "Speaker1,Speaker2", "head,tail", "甲方,乙方"),
        )
    },
    "Hund,Katze / 1,2 / 2,3": "1-2 2-3",
    "Hund,Katze,n / a,b,1 / b,c,2": "a-b:1 b-c:2",
    TRIANGLE: ITS_EDGES,
    "Dee,Eve / Ann,Bob / Cy,Dee": "Dee-Eve Ann-Bob Cy-Dee",
    "Dee,Eve / Ann,Bob / Cy,Fay": "Dee-Eve Ann-Bob Cy-Fay",
    "TP53,MDM2 / EGFR,GRB2 / GRB2,SOS1 / SOS1,EGFR": "MDM2-TP53 EGFR-GRB2 GRB2-SOS1 EGFR-SOS1",
    "Person A,Person B / Person C,Person D": "Person_A-Person_B Person_C-Person_D",
    "张三,李四 / 李四,王五": "张三-李四 李四-王五",
    "4 3 / 0 1 / 1 2 / 2 3": "0-1 1-2 2-3",
    "4 3 / 1 2 5 / 2 3 6 / 3 4 7": "1-2:5 2-3:6 3-4:7",
    "4 / 1 2 / 2 3 / 3 4": "1-2 2-3 3-4",
    "4 4 3 / 1 2 / 2 3 / 3 4": "1-2 2-3 3-4",
    "3 3 / a b / b c / c a": "a-b b-c a-c",
    "4 5 / 1 2 / 2 3 / 3 4": "4-5 1-2 2-3 3-4",
    # Nodes
    "user_id,item_id / 1,1 / 1,2 / 2,3": (
        "item_id:1-user_id:1 item_id:2-user_id:1 item_id:3-user_id:2"
    ),
    "userId,movieId,rating / 1,1,4 / 2,1,5": "movieId:1-userId:1:4 movieId:1-userId:2:5",
    "Details,,Values / rating,item,user / 4,1,2 / 5,2,2": "item:1-user:2:4 item:2-user:2:5",
    "user_id,friend_id / 1,2 / 2,3": "1-2 2-3",
    "paper_id,cited_paper_id / 1,2 / 2,3": "1-2 2-3",
    "tf,gene / MYC,TP53 / TP53,ATM": "MYC-TP53 ATM-TP53",
    "a,(null) / b,(null) / a,b / c,#N/A": "a-b",
    "from,to,w / a,(null),1 / b,-,2 / a,b,3": "a-b:3",
    "NA,EU / EU,AS / AS,NA": "EU-NA AS-EU AS-NA",
    "id1,name1,id2,name2 / 1,A,2,(null) / 1,A,3,(null) / 4,B,1,A": "2-A 3-A A-B",
    "from,to / 1e+05,7 / 100000,8 / 7,1e+05": "100000-7 100000-8",
    "from,to / New\u00a0York,a / New York,b": "New_York-a New_York-b",
    "from,to / a,b_x000D_ / b,c": "a-b b-c",
    # Weights
    "from,to,r / a,b,0.9 / b,a,0.9 / b,c,0.5": "a-b:0.9 b-c:0.5",
    "a,b,0.9 / b,a,0.9 / b,c,0.5": "a-b:0.9 b-c:0.5",
    "a,b,0.9 / a,b,0.9 / b,c,0.5": "a-b:0.9 b-c:0.5",
    "from,to,correlation / a,b,0.75 / b,a,0.25 / b,c,0.5": "a-b:0.5 b-c:0.5",
    "a,b,0.75 / b,a,0.25 / b,c,-0.5": "a-b:0.5 b-c:-0.5",
    "a,b,2 / b,a,2 / b,c,1 / c,b,4 / c,d,2 / d,c,1": "a-b:4 b-c:5 c-d:3",
    **{
        f"from,to,{name} / a,b,0.01 / b,c,0.5": "a-b b-c"
        for name in (
            *("raw_p", "Bonferroni", "dissimilarity", "p_adj", "P", "q.value", "Holm"),
            *("pBH", "Distance (km)", "BrayCurtisDissimilarity", "p-value", "std_error"),
        )
    },
    "from,to,raw_p,spearman_cor,n / a,b,0.01,0.7,9": "a-b:0.7",
    "from,to,distinct_users / a,b,3": "a-b:3",
    "a,b,0 / b,c,1 / c,d,2 / d,a,1": "a-b b-c c-d a-d",
    "from,to,foo / a,b,0 / b,c,1 / c,d,2": "a-b b-c c-d",
    "from,to,type / a,b,1 / b,c,2": "a-b b-c",
    "from,to,count / a,b,0 / b,c,1 / c,d,2": "a-b:0 b-c:1 c-d:2",
    "a,b,1999 / b,c,2004 / c,d,2010": "a-b b-c c-d",
    "from,to,share / a,b,50% / b,c,12.5%": "a-b:0.5 b-c:0.125",
    "a,b,0.5** / b,c,-.25* / c,d,0.1": "a-b:0.5 b-c:-0.25 c-d:0.1",
    "a,b,1.200 / b,c,950 / c,d,12.500": "a-b:1.2 b-c:950 c-d:12.5",
    "a;b;1.200 / b;c;0.950": "a-b:1.2 b-c:0.95",
    "a;b;1.200 / b;c;1.200.000": "a-b:1200 b-c:1200000",
    "a\tb\t1.204 / b\tc\t2 / c\td\t3.125": "a-b:1.204 b-c:2 c-d:3.125",
    # Matrices
    ",a,b,c / a,90,4,0 / b,4,7,2 / c,0,2,2": "a-b:4 b-c:2",
    "1,1.5,0.25 / 1.5,1,2 / 0.25,2,1": "1-2:1.5 1-3:0.25 2-3:2",
    ",a,b,c,Total / a,0,2,1,3 / b,2,0,0,2 / c,1,0,0,1 / Total,3,2,1,6": "a-b:2 a-c:1",
    ",a,b,c / a,0,2,1 / b,2,0,0 / c,1,0,0 / 合计,3,2,1": "a-b:2 a-c:1",
    ",a,b,c,Sum / a,0,2,1,3 / b,2,0,0,2 / c,1,0,0,1": "a-b:2 a-c:1",
    ",Total,a,b,c / Total,6,3,2,1 / a,3,0,2,1 / b,2,2,0,0 / c,1,1,0,0": "a-b:2 a-c:1",
    "5 / 3 7 / 2 9 4 / 8 1 6 2": "1-2:5 1-3:3 2-3:7 1-4:2 2-4:9 3-4:4 1-5:8 2-5:1 3-5:6 4-5:2",
    "0 1 2 3 / 1 2 3 / 2 3 / 3": "0-1 0-2 0-3 1-2 1-3 2-3",
    "0,2,1,3 / 2,0,0,2 / 1,0,0,1 / 3,2,1,6": "1-2:2 1-3:1",
    ",a,b,Total / a,1,0.5,0.75 / b,0.5,1,0.25 / Total,0.75,0.25,1": (
        "a-b:0.5 Total-a:0.75 Total-b:0.25"
    ),
    **dict.fromkeys(
        [
            ",a,b,c / b,0.5 / c,0.25,0.75 / d,0,0,0.125",
            ",a,b,c / b,0.5,, / c,0.25,0.75, / d,0,0,0.125",
            "a b c / b 0.5 / c 0.25 0.75 / d 0 0 0.125",
            ",b,c,d / a,0.5,0.25,0 / b,,0.75,0 / c,,,0.125",
            "a / b 0.5 / c 0.25 0.75 / d 0 0 0.125",
            ",a,b,c,d / a,,,, / b,0.5,,, / c,0.25,0.75,, / d,0,0,0.125,",
            ",a,b,c / a,,, / b,0.5,, / c,0.25,0.75, / d,0,0,0.125",
            "a,b,c,d / 0.5 / 0.25,0.75 / 0,0,0.125",
            ",a,b,c,d / a,—,,, / b,.5**,—,, / c,.25*,.75**,—, / d,0,0,.125,—",
            "Variable,1,2,3,4 / a,1,,, / b,.5**,1,, / c,.25*,.75**,1, / d,0,0,.125,1",
            ";a;b;c;d / a;100%;50%;25%;0% / b;50%;100%;75%;0% / c;25%;75%;100%;12,5% / "
            "d;0%;0%;12,5%;100%",
        ],
        "a-b:0.5 a-c:0.25 b-c:0.75 c-d:0.125",
    ),
    **dict.fromkeys(
        [
            "0.5 / 0.25 0.75 / 0 0 0.125",
            "0.5,, / 0.25,0.75, / 0,0,0.125",
            "0.5 0.25 0 / 0.75 0 / 0.125",
            "1 0.5 0.25 0 / 1 0.75 0 / 1 0.125 / 1",
            "0 / 0.5 0 / 0.25 0.75 0 / 0 0 0.125 0",
        ],
        "1-2:0.5 1-3:0.25 2-3:0.75 3-4:0.125",
    ),
    ";a;b;c / a;FALSCH;WAHR;FALSCH / b;WAHR;FALSCH;WAHR / c;FALSCH;WAHR;FALSCH": "a-b b-c",
    ",E1,E2,E3 / Ann,1,0,1 / Bob,0,1,1": "Ann-E1 Ann-E3 Bob-E2 Bob-E3",
    "name,golf,chess / Ann,1,0 / Bob,1,1 / Cy,0,1": "Ann-golf Bob-golf Bob-chess Cy-chess",
    ",golf,chess / Ann,1, / Bob,1,1": "Ann-golf Bob-golf Bob-chess",
    # Adjacency lists
    **dict.fromkeys(
        [
            "a b c d / b c / c d / d",
            "a,b,c,d / b,c,, / c,d,, / d,,,",
            "a,b,c,d / b,c,NA,NA / c,d,NA,NA",
            "a: b, c, d / b: c / c: d",
            "a: b c d / b: c / c: d / d:",
            "a\tb,c,d / b\tc / c\td",
            "node,neighbor1,neighbor2,neighbor3 / a,b,c,d / b,c,, / c,d,,",
            "d / a b c d / b a c / c a b d",
        ],
        "a-b a-c a-d b-c c-d",
    ),
    "1 2 3 4 / 2 1 3 0 / 3 1 2 0 / 4 1 0 0": "1-2 1-3 1-4 2-3",
    "0 1 4 / 1 0 2 / 2 1 3 / 3 2 4 / 4 3 0": "0-1 1-2 2-3 3-4 0-4",
}

#: Each with one of the answers that must be offered, and what it gives.
OPEN = {
    "New York Boston / Boston Los Angeles": None,
    "New York Boston / Boston Los Angeles / Los Angeles New York": None,
    "New York Boston / New York Chicago / New York Miami / Boston Chicago": None,
    "Ann Lee Bob Ray / Bob Ray Cy Young / Cy Young Ann Lee": None,
    "New York Boston 5 / Boston Los Angeles 3": None,
    "source,agent,target / DrugBank,Aspirin,COX1 / ChEMBL,Aspirin,COX2 / ChEMBL,Advil,COX2": (
        "Aspirin-COX1 Aspirin-COX2 Advil-COX2"
    ),
    "20 1157 1232 / 20 1157 1191 / 40 1232 1191 / 60 1191 1300": (
        "1157-1232 1157-1191 1191-1232 1191-1300"
    ),
    f"Hund,Katze / {TRIANGLE}": ITS_EDGES,
    "4 3 / 1 2 / 2 3 / 1 4": "1-2 2-3 1-4",
    "buch_id,leser_id / 1,1 / 1,2": "buch_id:1-leser_id:1 buch_id:1-leser_id:2",
    "from,to / a,NA / b,NA / c,NA / a,b": "a-b",
    "a;b;1.200 / b;c;950 / c;d;12.500": "a-b:1200 b-c:950 c-d:12500",
    "a\tb\t1.200 / b\tc\t950": "a-b:1200 b-c:950",
    "a,b,1e-12 / b,c,0.003 / c,d,0.04": "a-b b-c c-d",
    "a,b,1 / b,c,0 / c,d,1": "a-b:1 b-c:0 c-d:1",
    "a,b,c / b,d": "a-b a-c b-d",
    "1 / 0 1 / 1 0 1 / 0 0 1 1": "1-3 3-4",
    ",s1,s2,s3,s4,s5 / g1,0,0,3,0,0 / g2,0,7,0,0,1": "g1-s3:3 g2-s2:7 g2-s5:1",
}

MEASUREMENTS = [
    "gene_id,gene_name,S0,S1,S2,S3,S4,S5 / " + COUNTS,
    "Geneid\tChr\tStart\tEnd\tStrand\tLength\ta.bam\tb.bam / "
    + " / ".join(f"G{i}x\tchr{i // 3}\t{i}00\t{i}90\t+\t90\t{i * 7}\t{i}" for i in range(11, 19)),
    "gene,symbol,baseMean,log2FoldChange,pvalue,padj / "
    + " / ".join(f"ENSG{i}7,S{i}A,{i}.5,0.{i},0.0{i},0.{i}" for i in range(11, 19)),
    "id,name,age,city / 1,Ann,31,Rome / 2,Bob,45,Oslo / 3,Cy,28,Rome / 4,Dee,52,Oslo",
    "gene,ctrl,treated / " + " / ".join(f"G{i * 7}A,{i % 9},{i % 7}" for i in range(90)),
    "sample,condition,batch / " + " / ".join(f"S{i}x,c{i % 2},b{i % 3}" for i in range(40)),
    " / ".join(f"ENSG{i * 7:05d}\tS{i}A" for i in range(40)),
    "gene,a,b,c,d,e / " + " / ".join(f"G{i}A,1.5,0.{i},2.{i},3,{i}" for i in range(20)),
]


def lines(content):
    return content.replace(" / ", "\n") + "\n"


def written(G):
    return {
        "-".join(sorted(ends)).replace(" ", "_") + ("" if w is None else f":{w:.12g}")
        for *ends, w in G.edges(data="weight")
    }


@pytest.mark.parametrize("content", CLEAR)
def test_clear_evidence_needs_no_question(read, content):
    assert written(read(lines(content))) == set(CLEAR[content].split())


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("content", OPEN)
def test_an_open_case_is_asked_and_each_answer_settles_it(read, monkeypatch, content, language):
    monkeypatch.setenv("COMMUNITYLAB_LANG", language)
    with pytest.raises(cl.NetworkFileError) as caught:
        read(lines(content))
    if OPEN[content] is None:
        assert {"en": "hold spaces", "zh": "含有空格"}[language] in caught.value.cause
        return
    answers = []
    for reading in caught.value.readings:
        assert reading.label.isascii() != (language == "zh") or "“" in reading.label
        assert all(
            f"{name}={value!r}" in str(caught.value) for name, value in reading.options.items()
        )
        answers.append(written(read(lines(content), **reading.options)))
    assert answers.count(set(OPEN[content].split())) == 1


@pytest.mark.parametrize("content", MEASUREMENTS, ids=lambda content: content[:20])
def test_measurements_are_no_network(read, content):
    with pytest.raises(cl.NetworkFileError, match="measurements"):
        read(lines(content))


def test_ordinary_edge_lists_are_never_misread_and_hardly_ever_asked_about(read):
    rng = random.Random(0)
    names = [
        str,
        lambda i: str(i + 1),
        lambda i: str(1000 + 37 * i),
        lambda i: f"{'ABCDEFG'[i % 7]}{'KLM'[i % 3]}X{i * 3}",
        lambda i: "".join("bdgklmnprs"[int(digit)] + "a" for digit in str(i)).title(),
    ]
    shapes = [
        lambda n: nx.gnm_random_graph(n, 2 * n, seed=rng),
        lambda n: nx.barabasi_albert_graph(n, 1, seed=rng),
        nx.cycle_graph,
    ]
    weights = [None, lambda: rng.randint(1, 5), lambda: round(rng.uniform(0.1, 1), 2)]
    asked = total = 0
    for name, shape, weight, size in itertools.product(names, shapes, weights, [6, 12, 60]):
        rows = [
            [name(u), name(v), weight()] if weight else [name(u), name(v)]
            for u, v in shape(size).edges
        ]
        if rng.random() < 0.5:
            rng.shuffle(rows)
        content = "".join(" ".join(map(str, row)) + "\n" for row in rows)
        total += 1
        try:
            G = read(content)
        except cl.NetworkFileError as error:
            assert error.readings, content
            asked += 1
        else:
            assert written(G) == written(
                nx.parse_edgelist(
                    content.splitlines(), data=[("weight", float)] if weight else False
                )
            ), content
    assert asked <= 0.02 * total
