"""Running a cell's code: its source, its input and its errors."""
