"""The works that the methods paragraph can cite: a message cites one as {louvain}."""

REFERENCES = {
    "modularity": "Newman MEJ, Girvan M (2004). Finding and evaluating community structure in "
    "networks. Phys Rev E 69, 026113.",
    "resolution": "Reichardt J, Bornholdt S (2006). Statistical mechanics of community "
    "detection. Phys Rev E 74, 016110.",
    "louvain": "Blondel VD, Guillaume J-L, Lambiotte R, Lefebvre E (2008). Fast unfolding of "
    "communities in large networks. J Stat Mech, P10008.",
    "ari": "Hubert L, Arabie P (1985). Comparing partitions. J Classif 2, 193–218.",
    "consensus": "Lancichinetti A, Fortunato S (2012). Consensus clustering in complex networks. "
    "Sci Rep 2, 336.",
    "kernighan_lin": "Kernighan BW, Lin S (1970). An efficient heuristic procedure for "
    "partitioning graphs. Bell Syst Tech J 49, 291–307.",
    "networkx": "Hagberg AA, Schult DA, Swart PJ (2008). Exploring network structure, dynamics, "
    "and function using NetworkX. Proc 7th Python in Science Conference, 11–15.",
    "leiden": "Traag VA, Waltman L, van Eck NJ (2019). From Louvain to Leiden: guaranteeing "
    "well-connected communities. Sci Rep 9, 5233.",
    "cpm": "Traag VA, Van Dooren P, Nesterov Y (2011). Narrow scope for resolution-limit-free "
    "community detection. Phys Rev E 84, 016114.",
    "signed": "Rubinov M, Sporns O (2011). Weight-conserving characterization of complex "
    "functional brain networks. NeuroImage 56, 2068–2079.",
    "maslov": "Maslov S, Sneppen K (2002). Specificity and stability in topology of protein "
    "networks. Science 296, 910–913.",
    "zalesky": "Zalesky A, Fornito A, Bullmore E (2012). On the use of correlation as a measure "
    "of network connectivity. NeuroImage 60, 2096–2106.",
    "westfall": "Westfall PH, Young SS (1993). Resampling-Based Multiple Testing. Wiley.",
    "multilevel": "Karypis G, Kumar V (1998). A fast and high quality multilevel scheme for "
    "partitioning irregular graphs. SIAM J Sci Comput 20, 359–392.",
    "fiduccia": "Fiduccia CM, Mattheyses RM (1982). A linear-time heuristic for improving network "
    "partitions. Proc 19th Design Automation Conference, 175–181.",
    "hennig": "Hennig C (2007). Cluster-wise assessment of cluster stability. Comput Stat Data "
    "Anal 52, 258–271.",
    "guimera": "Guimerà R, Amaral LAN (2005). Functional cartography of complex metabolic "
    "networks. Nature 433, 895–900.",
    "benjamini": "Benjamini Y, Hochberg Y (1995). Controlling the false discovery rate: a "
    "practical and powerful approach to multiple testing. J R Stat Soc B 57, 289–300.",
    "zachary": "Zachary WW (1977). An information flow model for conflict and fission in small "
    "groups. J Anthropol Res 33, 452–473.",
    "varshney": "Varshney LR, Chen BL, Paniagua E, Hall DH, Chklovskii DB (2011). Structural "
    "properties of the Caenorhabditis elegans neuronal network. PLoS Comput Biol 7, e1001066.",
    "cook": "Cook SJ et al. (2019). Whole-animal connectomes of both Caenorhabditis elegans "
    "sexes. Nature 571, 63–71.",
    "anat": "Signorini LF, Almozlino T, Sharan R (2021). ANAT 3.0: a framework for elucidating "
    "functional protein subnetworks using graph-theoretic and machine learning approaches. BMC "
    "Bioinformatics 22, 526.",
    "scnet": "Sheinin R, Sharan R, Madi A (2025). scNET: learning context-specific gene and cell "
    "embeddings by integrating single-cell gene expression data with protein–protein "
    "interactions. Nat Methods 22, 708–716.",
    "hcp": "Van Essen DC et al. (2013). The WU-Minn Human Connectome Project: an overview. "
    "NeuroImage 80, 62–79.",
    "brainspace": "Vos de Wael R et al. (2020). BrainSpace: a toolbox for the analysis of "
    "macroscale gradients in neuroimaging and connectomics datasets. Commun Biol 3, 103.",
    "schaefer": "Schaefer A et al. (2018). Local-global parcellation of the human cerebral cortex "
    "from intrinsic functional connectivity MRI. Cereb Cortex 28, 3095–3114.",
    "yeo": "Yeo BTT et al. (2011). The organization of the human cerebral cortex estimated by "
    "intrinsic functional connectivity. J Neurophysiol 106, 1125–1165.",
}
