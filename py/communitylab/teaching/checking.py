"""Checking a student's answer, and saying in a sentence what is wrong with it."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Any

from ..core.display import Block, Shown, prose_block
from ..messages import text


@dataclass(frozen=True, repr=False)
class Verdict(Shown):
    """What a check made of an answer.

    Attributes:
        correct: Whether the answer passed.
        remark: What is wrong with it, or what to learn from it.
    """

    correct: bool
    remark: str

    @property
    def _headline(self) -> str:
        return text("check.correct" if self.correct else "check.not_yet")

    def __repr__(self) -> str:
        return f"{self._headline} {self.remark}".rstrip()

    def _repr_blocks_(self, *, still: bool) -> list[Block]:
        block = {"correct": self.correct, "headline": self._headline, "text": self.remark}
        stand_in = {"still": [prose_block(repr(self))]} if still else {}
        return [{"type": "verdict", **block, **stand_in}]


def check(test: Callable[..., str | None]) -> Verdict:
    """Check the answer to an exercise, and give a sentence in place of a traceback.

    A variable that is missing or still `...`, a function that returns `...` or nothing, and any
    exception each get a sentence of their own.

    Args:
        test: A function whose parameters name the student's global variables. The message of an
            `assert` that fails says what is wrong, and what it returns is said of a right answer.

    Example:
        >>> degree = 17
        >>> def test(degree):
        ...     assert degree == cl.datasets.karate().degree(0), "Count the friends of node 0."
        >>> cl.check(test)
        Not yet. Count the friends of node 0.
    """
    try:
        names = inspect.signature(test).parameters
        return Verdict(True, test(*(_answer(name, test.__globals__) for name in names)) or "")
    except AssertionError as failure:
        return Verdict(False, str(failure))
    except Exception as error:
        return Verdict(False, text("check.unusable", error=_named(error)))


def _answer(name: str, variables: Mapping[str, Any]) -> Any:
    if name not in variables:
        raise AssertionError(text("check.missing", name=name))
    answer = variables[name]
    if answer is ...:
        raise AssertionError(text("check.blank", name=name))
    return _guarded(name, answer) if inspect.isfunction(answer) else answer


def _guarded(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def call(*arguments: Any, **options: Any) -> Any:
        try:
            value = function(*arguments, **options)
        except Exception as error:
            key = "check.blank" if "ellipsis" in str(error).lower() else "check.raised"
            raise AssertionError(text(key, name=name, error=_named(error))) from error
        if value is ... or value is None:
            raise AssertionError(text("check.blank" if value else "check.no_return", name=name))
        return value

    return call


def _named(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"
