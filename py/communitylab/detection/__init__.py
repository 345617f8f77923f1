"""Finding communities: ensembles of runs, their consensus, the scan and its null models."""
