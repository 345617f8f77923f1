# %% id="network" tags=["read-only"]
import communitylab as cl
from communitylab import forms

# Your network
files = []  # @param {type:"file", multiple:true, resets:true}
# Or try a real one
sample = "celegans"  # @param {choices:"samples", buttons:true, resets:true}
# How is this file meant?
answers = {}  # @param {choices:"menus.answers", buttons:true}
# Names of the nodes, in a second file
names = ""  # @param {type:"file", if:"menus.names"}
# Sheet
sheet = "auto"  # @param {choices:"menus.sheet", resets:true}
# Matrix
variable = "auto"  # @param {choices:"menus.variable", resets:true}
# One end
source = "auto"  # @param {choices:"menus.source"}
# Other end
target = "auto"  # @param {choices:"menus.target"}
# Weight
weight = "auto"  # @param {choices:"menus.weight", resets:["threshold"]}
# Edge type
edge_type = "auto"  # @param {choices:"menus.edge_type", resets:["types"]}
# Keep one side only
project = "auto"  # @param {choices:"menus.project", resets:true}

sample_sets = None
if files:
    chosen = {"sheet": sheet, "variable": variable, "project": project, "edge_type": edge_type}
    chosen |= {"source": source, "target": target, "weight": weight}
    opened = forms.open_files(files, names=names, answers=answers, **chosen)
    menus = opened.menus
    display(opened)
    full = opened.network()
else:
    samples = {
        "C. elegans\nThe wiring of 279 neurons": "celegans",
        "Human proteins\n1,278 proteins, and the complexes they form": "proteins",
        "Human brain\n200 regions, from the Human Connectome Project": "brain",
        "Karate club\n34 members, before it split in two": "karate",
    }
    full = getattr(cl.datasets, sample)()
    classes = {"celegans": "cell_type", "brain": "system", "karate": "club"}
    sample_sets = classes.get(sample) or cl.datasets.complexes()
    print(cl.describe(full))

# %% id="edges" continues="network" tags=["read-only"]
# Types of edge
types = None  # @param {choices:"facts.types", multiple:true}
# Use negative weights too
signed = False  # @param {type:"boolean", if:"facts.signed"}
# Lowest weight to keep
threshold = 0  # @param {type:"number", min:0, histogram:"facts.weights", if:"facts.weighted"}
# Keep the strongest edges (%)
percent = 100  # @param {type:"slider", min:1, max:100, step:1, if:"facts.weighted"}
# Only the largest component
largest = False  # @param {type:"boolean"}
# Keep nodes that have no edge
isolated = False  # @param {type:"boolean"}
# Keep self-loops
self_loops = True  # @param {type:"boolean", if:"facts.loops"}

negative = "keep" if signed else "drop"
facts = forms.edge_facts(full, negative=negative)
G = cl.filter_network(
    full,
    types=types,
    negative=negative,
    threshold=threshold,
    strongest=percent / 100,
    isolated=isolated,
    largest_component=largest,
    self_loops=self_loops,
)

# %% id="method" continues="edges" tags=["read-only"]
# @title Method and runs {folded:true}
# Method
method = "leiden"  # @param {choices:"methods", keep:true}
# Quality
quality = "modularity"  # @param {choices:"qualities", keep:true, resets:["gamma", "gamma_b"]}
# Runs
runs = 50  # @param {type:"integer", min:2, max:1000, keep:true}
# Seed
seed = 0  # @param {type:"integer", min:0, keep:true}
# Share of the runs that must agree, τ
tau = 0.5  # @param {type:"slider", min:0.1, max:0.9, step:0.05, keep:true}

methods = {"Leiden": "leiden", "Louvain": "louvain"}
qualities = {"Signed modularity" if signed else "Modularity": "modularity", "CPM": "cpm"}
if signed and quality == "modularity":
    quality = "signed"
options = {"method": method, "quality": quality, "runs": runs, "seed": seed}
# Later steps go on without the scan until it has ended
scan = None

# %% id="search" continues="method" tags=["read-only", "background"]
scan = cl.resolution_scan(G, null=True, **options)

# %% id="partition" continues="search" tags=["read-only"]
# Resolution γ: higher gives smaller communities
gamma = None  # @param {type:"number", min:0, choices:"scales.menu"}

scales = forms.scales(G, scan, quality=quality)
gamma = scales.default if gamma is None else gamma
result = scales.found(gamma, tau) or cl.consensus(G, resolution=gamma, tau=tau, **options)
forms.Sentences(result)

# %% id="nesting" continues="partition" tags=["read-only"]
cl.explore(G, scan, result) if scan else forms.Sentences("No scan has ended yet.")

# %% id="evidence" continues="partition" tags=["read-only"]
if scan:
    display(scan.plot(), scan)
else:
    display(forms.Sentences("No scan has ended yet."))

# %% id="meaning" continues="partition" tags=["read-only"]
# Gene sets, symbols or a node table
tables = []  # @param {type:"file", multiple:true, adds:true}
# Name communities by the sample's own annotations
by_sample = True  # @param {type:"boolean", if:"sample_sets"}
# Name communities by a node attribute
attribute = None  # @param {choices:"attributes"}
# Test which communities survive the loss of some edges
survival = False  # @param {type:"boolean"}

attributes = forms.node_attributes(G)
known = forms.read_annotations(G, tables)
named = cl.annotate(G, result, symbols=known.symbols or None)
# Your own files or attribute take the place of the sample's
sources = [sets for sets in [*known.sets, attribute] if sets]
if not sources and by_sample and sample_sets:
    sources = [sample_sets]
analyses = [cl.enrich(G, named, sets) for sets in sources]
if survival:
    analyses.append(cl.assess(G, result))
named = cl.annotate(G, named, *analyses)
forms.Sentences(named, *analyses)

# %% id="glance" continues="method" tags=["read-only", "stand-in"]
# On a large network, one run is shown until the consensus is ready
if G.number_of_edges() * runs > (3_000_000 if len(G) > 2000 else 10_000_000):
    usual = forms.scales(G, None, quality=quality).default
    first = getattr(cl, method)(G, runs=1, resolution=usual, quality=quality, seed=seed)
    display(cl.explore(G, first, title="A first look, from one run"))

# %% id="view" continues="meaning" tags=["read-only"]
view = cl.explore(G, named)
view

# %% id="tests" continues="meaning" tags=["read-only"]
for analysis in analyses:
    display(analysis, analysis.plot())
if not analyses:
    display(forms.Sentences("Give gene sets or a node table, or choose a test, to see it here."))

# %% id="roles" continues="meaning" tags=["read-only"]
roles = cl.roles(G, named)
display(roles.plot(), roles)

# %% id="matrix" continues="meaning" tags=["read-only"]
cl.draw_matrix(G, named)

# %% id="other" continues="meaning" tags=["read-only"]
# A second network, as B
files_b = []  # @param {type:"file", multiple:true, resets:true}
# How is this file meant?
answers_b = {}  # @param {choices:"menus_b.answers", buttons:true}
# Weight in B
weight_b = "auto"  # @param {choices:"menus_b.weight"}
# Keep the strongest edges of B (%)
percent_b = 100  # @param {type:"slider", min:1, max:100, step:1, if:"files_b"}
# Method for B
method_b = None  # @param {choices:"methods_b"}
# Resolution γ for B
gamma_b = None  # @param {type:"number", min:0, choices:"gammas_b"}

# Two networks are compared by one method, and one network by two
usual = method if files_b else {"leiden": "louvain", "louvain": "leiden"}[method]
methods_b = {f"{usual.title()} (auto)": None, **methods}
gammas_b = {f"As for A: {gamma:g}": None}

H = G
if files_b:
    opened_b = forms.open_files(files_b, answers=answers_b, weight=weight_b, like=full)
    menus_b = opened_b.menus
    filters = {"negative": negative, "isolated": isolated, "strongest": percent_b / 100}
    H = cl.filter_network(opened_b.network(), **filters)
options_b = options | {"method": method_b or usual, "tau": tau}
result_b = cl.consensus(H, resolution=gamma if gamma_b is None else gamma_b, **options_b)
comparison = cl.compare(named, result_b)
comparison

# %% id="comparison" continues="other" tags=["read-only"]
cl.explore(G, comparison)

# %% id="halves" continues="edges" tags=["read-only"]
from pathlib import Path

# Nodes on the smaller side (%)
share = 50  # @param {type:"slider", min:1, max:50, step:1, if:"fixed"}
# Try many sizes, and take the highest modularity
sweep = False  # @param {type:"boolean"}

fixed = not sweep
positive = cl.filter_network(G, quiet=True) if signed else G
size = max(1, len(G) * share // 100)
sizes = (size, len(G) - size)
split = cl.size_sweep(positive) if sweep else cl.kernighan_lin(positive, sizes=sizes)
display(cl.explore(positive, split), split, cl.methods_paragraph(positive, split))

Path("results").mkdir(exist_ok=True)
cl.write_table(positive, split, "results/bisection.xlsx")
cl.write_graphml(positive, split, "results/bisection.graphml")

# %% id="save" continues="view" tags=["read-only"]
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import matplotlib.pyplot as plt

# Format of the figure
image = "pdf"  # @param ["pdf", "svg", "png"] {keep:true}
# Methods paragraph always in English
english = False  # @param {type:"boolean", keep:true}

named = cl.annotate(G, named, cl.roles(G, named))
paragraph = cl.methods_paragraph(G, named, scan=scan, english=english)
figure = view.plot()
plt.close(figure)

writers = {
    "communities.xlsx": lambda path: cl.write_table(G, named, path),
    "communities.graphml": lambda path: cl.write_graphml(G, named, path),
    f"figure.{image}": lambda path: cl.save_figure(figure, path),
    "explorer.html": view.save,
    "methods.txt": lambda path: path.write_text(paragraph, "utf-8"),
}
# The page supplies the steps that led here, as a script for a desktop
if script := globals().get("__script__"):
    writers["analysis.py"] = lambda path: path.write_text(script, "utf-8")

# A folder of their own keeps the results from replacing your files
folder = Path("results")
folder.mkdir(exist_ok=True)
with ZipFile(folder / "all-files.zip", "w", ZIP_DEFLATED) as archive:
    for name, write in writers.items():
        write(folder / name)
        archive.write(folder / name, name)

# %% id="paper" continues="save" tags=["read-only"]
display(figure, paragraph)
