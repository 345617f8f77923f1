"""What one run hands on to the next: variables and settings."""
