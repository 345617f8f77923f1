"""For lessons: exercises that check themselves, tables, and a partition to play with."""
