"""For lessons: exercises that check themselves, and a partition to play with."""
