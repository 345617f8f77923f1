# %% id="read"
import communitylab as cl

# Your network
path = ""  # @param {type:"file", resets:["names"]}
# Node names, for a matrix that has none
names = ""  # @param {type:"file"}
# The sample to use until you give a file
sample = "correlations"  # @param ["correlations", "C. elegans", "karate"]

if path:
    full = cl.read_network(path, names=names or None)
elif sample == "correlations":
    full = cl.read_network("simulated-correlations.csv", names="simulated-regions.txt")
else:
    full = cl.datasets.karate() if sample == "karate" else cl.datasets.celegans()
    print(cl.describe(full))

# %% id="filter" continues="read"
import matplotlib.pyplot as plt

# Lowest weight to keep
threshold = 0  # @param {type:"number"}
# Keep the strongest edges (%)
percent = 100  # @param {type:"slider", min:1, max:100, step:1}
# Only the largest component
largest = False  # @param {type:"boolean"}

G = cl.filter_network(
    full,
    threshold=threshold,
    strongest=percent / 100,
    largest_component=largest,
)

weights = [weight for _, _, weight in full.edges(data="weight", default=1)]
if len(set(weights)) > 1:
    kept = [weight for _, _, weight in G.edges(data="weight", default=1)]
    _, ax = plt.subplots(figsize=(6.4, 2.2), layout="constrained")
    _, bins, _ = ax.hist(weights, bins=40, color="lightgrey", label="dropped")
    ax.hist(kept, bins=bins, color="#0072b2", label="kept")
    ax.set(xlabel="Weight", ylabel="Edges")
    if len(kept) < len(weights):
        ax.legend(frameon=False)

# Later steps start from a copy of these variables, and need only G
del full

# %% id="scan" continues="filter"
# Runs at each γ (0 skips the scan)
runs = 20  # @param {type:"slider", min:0, max:100, step:5}
# Compare with random networks
null = False  # @param {type:"boolean"}

# Runs × edges at each γ. Raise it for a final analysis.
budget = 300_000
affordable = max(3, budget // max(1, G.number_of_edges()))
if runs > affordable:
    runs = affordable
    print(f"Runs cut to {runs} to save time. Raise budget in the code for more.\n")

scan = cl.resolution_scan(G, runs=runs, null=null) if runs else None
if scan:
    print(scan)
    scan.plot()
else:
    print("The scan was skipped.")

# %% id="consensus" continues="scan"
import re

# Resolution γ (0 takes the suggested one)
gamma = 0  # @param {type:"number", min:0, step:0.1}
# Runs
runs = 20  # @param {type:"slider", min:5, max:200, step:5}
# Threshold τ
tau = 0.5  # @param {type:"slider", min:0.1, max:0.9, step:0.05}
# Nodes to label, with commas between
find = ""  # @param {type:"string"}

if not gamma and not (scan and scan.suggested):
    print("No γ was suggested, so this uses the customary γ = 1. Try others too.\n")
gamma = gamma or (scan and scan.suggested) or 1

result = cl.consensus(G, resolution=gamma, runs=runs, tau=tau)
print(result)

wanted = {name.strip() for name in re.split("[,，、]", find)} - {""}
labels = [node for node in G if str(node) in wanted]
if unknown := wanted - set(map(str, labels)):
    print("Not in the network:", ", ".join(sorted(unknown)))
figure = cl.draw(G, result.communities, agreement=result.agreement, labels=labels)
if len(G) > 300:
    cl.draw_overview(G, result.communities)

# %% id="export" continues="consensus"
from pathlib import Path

# Table
table = "xlsx"  # @param ["xlsx", "csv", "tsv"]
# Figure
image = "pdf"  # @param ["pdf", "svg", "png"]
# Methods paragraph always in English
english = False  # @param {type:"boolean"}

Path("results").mkdir(exist_ok=True)
cl.write_table(G, result, f"results/communities.{table}")
cl.save_figure(figure, f"results/communities.{image}")
cl.write_graphml(G, result, "results/communities.graphml")
print(cl.methods_paragraph(G, result, scan=scan, english=english))

# %% id="bisect" continues="filter"
from pathlib import Path

# Nodes on the smaller side (%)
share = 50  # @param {type:"slider", min:1, max:50, step:1}
# Or try many sizes, and take the highest modularity
sweep = False  # @param {type:"boolean"}

size = max(1, len(G) * share // 100)
sizes = (size, len(G) - size)
split = cl.size_sweep(G) if sweep else cl.kernighan_lin(G, sizes=sizes)
print(split, cl.methods_paragraph(G, split), sep="\n\n")

Path("results").mkdir(exist_ok=True)
cl.write_table(G, split, "results/bisection.xlsx")
cl.write_graphml(G, split, "results/bisection.graphml")
cl.draw(G, split.communities)
