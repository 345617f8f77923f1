"""Results as files and text for other programs and for a paper."""
