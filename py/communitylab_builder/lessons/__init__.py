"""Reads lessons from their files. Knows nothing of HTML."""

from .course import Course, load_course
from .discovery import load_lessons
from .model import LANGUAGES, Cell, Edition, Lesson, Prose
from .place import LessonError, Place

__all__ = [
    "LANGUAGES",
    "Cell",
    "Course",
    "Edition",
    "Lesson",
    "LessonError",
    "Place",
    "Prose",
    "load_course",
    "load_lessons",
]
