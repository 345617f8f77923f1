"""What a run shows: text, figures and files."""
