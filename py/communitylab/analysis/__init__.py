"""What communities mean, and which to trust: comparison, survival, roles and enrichment."""
