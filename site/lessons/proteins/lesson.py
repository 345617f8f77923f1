# %% id="network"
import communitylab as cl

G = cl.datasets.proteins()
complexes = cl.datasets.complexes()
print(cl.describe(G))
print(f"{len(complexes)} known complexes, for checking\n")

# Protein to look up
protein = "MRE11"  # @param ["MRE11", "PSMA1", "MED4", "HDAC1", "EGFR"]

known = [name for name, members in complexes.items() if protein in members]
print(f"{protein}: {G.nodes[protein]['description']}")
print(f"Partners ({G.degree(protein)}):", ", ".join(sorted(G[protein])))
print(f"Complexes ({len(known)}):", "; ".join(known))


# %% id="size" continues="network"
def recovered(communities):
    # Count the complexes that some community matches with a Jaccard index from 0.5
    home = {protein: community for community in communities for protein in community}
    return sum(
        any(len(members & home[p]) >= len(members | home[p]) / 2 for p in members)
        for members in complexes.values()
    )


rows = []
for name, network, quality, gamma in [
    ("Modularity", G, "modularity", 1),
    ("CPM 0.1", G, "cpm", 0.1),
    ("CPM 0.3", G, "cpm", 0.3),
    ("CPM 0.1, rewired", cl.null_model(G), "cpm", 0.1),
]:
    found = cl.consensus(network, quality=quality, resolution=gamma)
    row = {"method": name, "recovered": recovered(found.communities)}
    row |= {"modules": found.n_communities, "largest": len(found.communities[0])}
    rows.append(row | {"left alone": len(found.unassigned)})
cl.table(rows)

# %% id="modules"
import communitylab as cl

# Lowest density of a module, γ
gamma = 0.1  # @param {type:"slider", min:0.02, max:0.5, step:0.02}

G = cl.datasets.proteins()
result = cl.consensus(G, quality="cpm", resolution=gamma)
result

# %% id="names" continues="modules"
complexes = cl.datasets.complexes()
enriched = cl.enrich(G, result, complexes)
enriched

# %% id="survival" continues="names"
# Share of the edges to leave out
remove = 0.1  # @param {type:"slider", min:0.05, max:0.5, step:0.05}

named = cl.annotate(G, result, enriched)
trust = cl.assess(G, named, remove=remove)
trust

# %% id="explore" continues="survival"
cl.explore(G, named, trust)

# %% id="chance" tags=["exercise"]
import communitylab as cl

G = cl.datasets.proteins()
complexes = cl.datasets.complexes()
# The proteins that are in at least one complex
background = set().union(*complexes.values())


def expected_overlap(module, members):
    # How many of the complex's members would a random module of this size hold?
    return ...


print(expected_overlap({"MRE11", *G["MRE11"]}, complexes["Mre11 complex"]))

# %% id="chance-check" tags=["check", "form", "follows"]
from math import isclose

import communitylab as cl


def test(expected_overlap):
    G, complexes = cl.datasets.proteins(), cl.datasets.complexes()
    module = {"EGFR", *G["EGFR"]}
    enriched = cl.enrich(G, [module, set(G) - module], complexes)
    for row in [row for row in enriched.rows if row.community_size < len(module)][:3]:
        found = expected_overlap(module, complexes[row.name])
        for total in (len(G), enriched.background):
            assert not isclose(found, len(module) * row.size / total), (
                "Count only the module's proteins that are in the background."
            )
        assert isclose(found, row.expected), (
            f"For {row.name} among EGFR's partners, expect {row.expected:.3f}, not {found:.3f}."
        )
    return "The column “fold” is the real overlap divided by this number."


cl.check(test)

# %% id="chance-solution"
import communitylab as cl

G = cl.datasets.proteins()
complexes = cl.datasets.complexes()
# The proteins that are in at least one complex
background = set().union(*complexes.values())


def expected_overlap(module, members):
    return len(module & background) * len(members) / len(background)


print(expected_overlap({"MRE11", *G["MRE11"]}, complexes["Mre11 complex"]))

# %% id="candidates" tags=["exercise"]
import communitylab as cl

G = cl.datasets.proteins()
members = cl.datasets.complexes()["anaphase-promoting complex"]
result = cl.consensus(G, quality="cpm", resolution=0.1)

# The community that holds most of the members
module = ...
# Its proteins that are not known members
candidates = ...

print(candidates)

# %% id="candidates-check" tags=["check", "form", "follows"]
import communitylab as cl


def test(module, candidates, members, result):
    assert module in result.communities, "The module must be one of result.communities."
    most = max(len(community & members) for community in result.communities)
    assert len(module & members) == most, "Another community holds more of the members."
    assert set(candidates) != members - module, "Those are the members that the module lacks."
    assert set(candidates) == module - members, "Keep all of the module but the known members."
    return "All five regulate the complex or are its targets: partners, not subunits."


cl.check(test)

# %% id="candidates-solution"
import communitylab as cl

G = cl.datasets.proteins()
members = cl.datasets.complexes()["anaphase-promoting complex"]
result = cl.consensus(G, quality="cpm", resolution=0.1)

# The community that holds most of the members
module = max(result.communities, key=lambda community: len(community & members))
# Its proteins that are not known members
candidates = module - members

print(candidates)
