"""Typical uses of Python, in the order that readers meet them.

The build runs them in one interpreter and notes which files each is the first to open. That
decides what travels together. A file that no scene opens still loads, on first use.
"""

#: Downloaded as soon as the page opens, one archive each.
EARLY = {
    "numpy, networkx": """
import ast, base64, collections, concurrent.futures, copy, csv, dataclasses, decimal, fractions
import functools, gzip, heapq, itertools, json, linecache, logging, pathlib, pickle, pprint, random
import shlex, statistics, textwrap, tokenize, traceback, unicodedata, io, zipfile
import encodings.utf_8_sig, encodings.utf_16, encodings.gb18030, encodings.gb2312
import colorsys, datetime, html, platform, sysconfig, xml.etree.ElementTree
import networkx as nx, numpy as np, numpy.typing, tqdm

graph = nx.Graph(nx.karate_club_graph().edges())
nx.community.louvain_communities(graph, seed=0)
np.median(np.unique(np.random.default_rng(0).random(9)))
np.linalg.norm(np.ones(4))
print(np.ones(3), file=io.StringIO())
list(tqdm.tqdm(range(2), file=io.StringIO()))
try:
    graph.node
except AttributeError:
    traceback.format_exception_only(__import__("sys").exception())
""",
    "matplotlib": """
import matplotlib
matplotlib.use("agg")
import matplotlib.animation, matplotlib.patheffects, matplotlib.pyplot as plt

figure, (left, right) = plt.subplots(1, 2, layout="constrained")
nx.draw(graph, ax=left, with_labels=True)
figure.colorbar(right.imshow(np.eye(3)), label="γ")
figure.savefig(io.BytesIO(), format="png")
""",
}

#: Downloaded on first use, one archive for each package that a scene touches.
LATER = {
    "export": """
for format in ("svg", "pdf"):
    figure.savefig(io.BytesIO(), format=format)
""",
    "sparse": "nx.pagerank(graph)",
    "workbook": "import python_calamine",
    "encoding": """
import chardet
for name in "utf-16-le utf-16-be cp1250 cp1251 cp1252 mac-roman big5hkscs cp932 cp949".split():
    chardet.detect_all("Conceição, 林黛玉, Иван".encode(name, "ignore"))
""",
    "spreadsheet": "import xlsxwriter",
    "matlab": "import scipy.io",
    "common": "import micropip, openpyxl, pandas, seaborn, sklearn.metrics",
}
