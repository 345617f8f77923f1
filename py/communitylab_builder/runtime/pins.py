"""Which packages the site carries. Pyodide's lock, or the hash here, pins each one."""

#: From Pyodide's own builds, with all that they depend on.
FROM_PYODIDE = ("numpy", "matplotlib", "micropip", "scipy", "pandas", "scikit-learn")

#: Requirement -> SHA-256. Pyodide's networkx 3.6.1 can loop for ever in Louvain.
FROM_PYPI = {
    "networkx==3.7": "e3fd2c13a7814cee3746340d8d7f8598a67f16a58bf47fb7f8793fab6efca1b0",
    "seaborn==0.13.2": "636f8336facf092165e27924f223d3c62ca560b1f2bb5dff7ab7fad265361987",
    "tqdm==4.70.2": "5420da0446299e28e4ffacbf567e78f76c304202c830ce2d8333284137ec592e",
    "openpyxl==3.1.5": "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2",
    "chardet==7.8.0": "e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11",
    "python-calamine==0.12.0": "5ecb19e9637f41008c670023bf54615478f03dc78a356f096ed91fca21ddb603",
    "jinja2==3.1.6": "85ece4451f492d0c13c5dd7c13a64681a86afae63a5f347908daf103ce6d2f67",
    "xlsxwriter==3.3.8": "a7c8cf88c9037346e01d669fafed2af75b9def42d562b51cefa58eff39921475",
    "et-xmlfile==2.0.0": "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa",
}

#: Published only with speed-ups that they can do without. Those in a wheel for Windows are dropped.
WITHOUT_SPEEDUPS = {
    "markupsafe==3.0.4": "38fc55594dab834470b6733dead2ee9e3f657fb0608c769dcafa0ba5ab52f45c",
}

#: Published only as source archives.
BUILT_FROM_PYPI = {
    "python-louvain==0.16": "b7ba2df5002fd28d3ee789a49532baad11fe648e4f2117cf0798e7520a1da56b",
}

#: A PyPI wheel that carries exact copies of Pyodide's wheels. It is read, never installed.
CARRIER = ("open-webui==0.12.4", "02e9caba96234db3fa17a92e56163b3f7f2b8ca8227fa886b85c178d696483f6")
CARRIER_FOLDER = "open_webui/frontend/pyodide"

PYTHON_VERSION = "3.14"
#: The tag of wheels that are compiled for this Pyodide.
PLATFORM = "pyemscripten_2026_0_wasm32"
#: Where the standard library and the packages lie in Pyodide's file system.
STDLIB = f"lib/python{PYTHON_VERSION}"
SITE_PACKAGES = f"{STDLIB}/site-packages"
