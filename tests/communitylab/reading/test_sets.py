import gzip

import networkx as nx
import openpyxl
import pytest

import communitylab as cl

SETS = {
    "DNA repair": {"TP53", "ATM", "BRCA1"},
    "apoptosis": {"TP53", "BAX"},
    "cell cycle": {"CDK1"},
}
PAIRS = [(gene, name) for name, genes in SETS.items() for gene in sorted(genes)]
GO = {"DNA repair": "GO:0006281", "apoptosis": "GO:0006915", "cell cycle": "GO:0007049"}
IDS = {"TP53": "7157", "ATM": "472", "BRCA1": "672", "BAX": "581", "CDK1": "983"}


def lines(template, head=""):
    rows = (template.format(gene=g, name=name, go=GO[name], id=IDS[g]) for g, name in PAIRS)
    return head + "\n".join(rows) + "\n"


def by_row(template, between):
    rows = (template.format(name, between.join(sorted(genes))) for name, genes in SETS.items())
    return "\n".join(rows)


def written(tmp_path, name, content):
    path = tmp_path / name
    path.write_bytes(gzip.compress(content.encode()) if name.endswith(".gz") else content.encode())
    return path


FILES = {
    "a.gmt": by_row("{}\thttps://example.org\t{}", "\t"),
    "a.gmt.gz": by_row("{}\tMSigDB\t{}\t", "\t"),
    "enrichr.txt": by_row("{}\t\t{},1.0", ",1.0\t"),
    "rows.csv": by_row("{},na,{}", ","),
    "plain.tsv": lines("{gene}\t{name}"),
    "swapped.tsv": lines("{name}\t{gene}"),
    "header.csv": lines("{gene},{name}", "Gene Symbol,Pathway\n"),
    "term2gene.csv": lines("{name};{gene}", "term;gene\n"),
    "titled.csv": lines("{gene},{name}", "Table S2\n\ngene,set\n"),
    "commented.tsv": lines("{gene}\t{name}", "# made today\n#gene\tterm\n"),
    "中文.csv": lines("{gene},{name}", "基因,通路\n"),
    "slim.tab.gz": lines("{gene}\t{id}\tP\t{name}\t{go}\tORF|Verified"),
    "go first.tsv": lines("{go}\t{name}\t{gene}"),
    "ctd.txt": lines(
        "{gene}\t{id}\t{name}\thttp://x/{go}", "GeneSymbol\tGeneID\tPathwayName\tURL\n"
    ),
    "complexes.tsv": "complex\tsubunits\n" + by_row("{}\t{}", ";"),
    "lists.tsv": by_row("{}\t{}", ", "),
    "nodes.csv": "id,pathways,score\nTP53,DNA repair; apoptosis,0.5\nATM,DNA repair,0.1\n"
    "BRCA1,DNA repair,0.2\nBAX,apoptosis,0.3\nCDK1,cell cycle,0.9\nMYC,NA,0.7\n",
    "columns.csv": "DNA repair,apoptosis,cell cycle\nTP53,TP53,CDK1\nATM,BAX,\nBRCA1,,\n",
    "a.gmx": "DNA repair\tapoptosis\tcell cycle\nx\ty\tz\nTP53\tTP53\tCDK1\nATM\tBAX\nBRCA1\n",
}


@pytest.mark.parametrize("name", FILES)
def test_every_shape_gives_the_same_sets(name, tmp_path):
    path = written(tmp_path, name, FILES[name])
    assert cl.read_sets(path) == SETS
    assert cl.read_sets(path, nodes=nx.path_graph(["TP53", "BAX", "MYC"])) == SETS


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [("entrez", "pathway"), *((int(IDS[gene]), name) for gene, name in PAIRS)]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert cl.read_sets(tmp_path / "a.xlsx")["apoptosis"] == {"7157", "581"}


def test_a_gaf_file_goes_by_go_ids_and_heeds_not(tmp_path):
    rows = [*((g, GO[name], "enables") for g, name in PAIRS), ("BAX", "GO:0006281", "NOT|enables")]
    content = "!gaf-version: 2.2\n" + "".join(
        f"UniProtKB\tP{IDS[gene]}\t{gene}\t{how}\t{go}\tPMID:{number}\tIDA\t\tP\t{gene} protein\n"
        for number, (gene, go, how) in enumerate(rows)
    )
    sets = cl.read_sets(written(tmp_path, "a.gaf", content), member=3)
    assert sets == {GO[name]: genes for name, genes in SETS.items()}
    assert len(cl.read_sets(tmp_path / "a.gaf")) == 3


def test_each_class_column_of_a_node_table_gives_sets(tmp_path):
    content = ",person,floor,team,height\n" + "".join(
        f"{row},Ann {row}x,{row % 2 + 1},{'red' if row < 4 else 'blue'},1.{row}5\n"
        for row in range(6)
    )
    path = written(tmp_path, "people.csv", content)
    sets = cl.read_sets(path)
    assert list(sets) == ["floor: 1", "floor: 2", "team: red", "team: blue"]
    assert sets["team: blue"] == {"Ann 4x", "Ann 5x"}
    assert list(cl.read_sets(path, name="Team")) == ["red", "blue"]


def test_names_keep_their_commas_and_bars_and_the_fly_its_genes(tmp_path):
    content = "sp|P1|A\ttranscription, DNA-templated\nsp|P2|B\ttranscription, DNA-templated\n"
    sets = cl.read_sets(written(tmp_path, "a.tsv", content))
    assert sets == {"transcription, DNA-templated": {"sp|P1|A", "sp|P2|B"}}
    assert cl.read_sets(written(tmp_path, "hits.txt", "nan\nna\nNA\nDl\n")) == {
        "hits": {"nan", "na", "Dl"}
    }


def test_a_gene_that_is_spelt_like_a_heading_is_a_gene(tmp_path):
    sets = cl.read_sets(written(tmp_path, "a.csv", "ATM,repair\nSET,disease\nBAX,disease\n"))
    assert sets == {"repair": {"ATM"}, "disease": {"SET", "BAX"}}


def test_enrich_takes_the_kind_of_id_that_the_network_has(tmp_path):
    sets = cl.read_sets(written(tmp_path, "ctd.txt", FILES["ctd.txt"]))
    by_symbol, by_number = (nx.path_graph(ids) for ids in (IDS, map(int, IDS.values())))
    found = [cl.enrich(G, [list(G)[:3], list(G)[3:]], sets) for G in (by_symbol, by_number)]
    assert found[0].rows == found[1].rows
    assert "column GeneID" in str(found[1])


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("YDR477W\tSNF1\tS000002885\nYPL248C\tGAL4\tS000006169\nYAL001W\t\tS000000001\n", {}),
        ("SNF1,YDR477W\nGAL4,YPL248C\n", {}),
        ("symbol,id\nSNF1,YDR477W\nGAL4,YPL248C\n", {}),
        ("S000002885,YDR477W,SNF1\nS000006169,YPL248C,GAL4\n", {"nodes": ["YDR477W"]}),
        ("S000002885,YDR477W,SNF1\nS000006169,YPL248C,GAL4\n", {"id": 2, "symbol": 3}),
        ("#string_protein_id\tpreferred_name\tsize\nYDR477W\tSNF1\t633\nYPL248C\tGAL4\t881\n", {}),
    ],
)
def test_symbols(content, options, tmp_path):
    symbols = cl.read_symbols(written(tmp_path, "a.txt", content), **options)
    assert symbols == {"YDR477W": "SNF1", "YPL248C": "GAL4"}


@pytest.mark.parametrize(
    ("read", "content", "options", "message"),
    [
        (cl.read_sets, "# nothing\n", {}, "no sets"),
        (cl.read_sets, "id,symbol\nY1,A\nY2,B\nY3,C\n", {}, "No column sorts the nodes"),
        (cl.read_sets, FILES["header.csv"], {"name": "term"}, "Gene Symbol, Pathway"),
        (cl.read_sets, FILES["header.csv"], {"nodes": ["Y1"]}, "another kind.*Y1.*ATM"),
        (cl.read_symbols, FILES["header.csv"], {}, "No column gives each id a symbol"),
    ],
)
def test_refusals_name_the_file_and_the_cause(read, content, options, message, tmp_path):
    with pytest.raises(cl.NetworkFileError, match=rf"a\.csv.*{message}"):
        read(written(tmp_path, "a.csv", content), **options)


def test_a_quoted_first_cell_may_hold_a_line_break(tmp_path):
    path = written(tmp_path, "a.csv", 'pathway,gene\n"DNA\nrepair",TP53\nother,ATM\nother,BAX\n')
    assert cl.read_sets(path, nodes=IDS) == {"DNA\nrepair": {"TP53"}, "other": {"ATM", "BAX"}}
