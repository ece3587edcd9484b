"""Games whose moves come from a Python function."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any

from nimber import _core
from nimber.answers import Answer, Move, Session
from nimber.games import Game

# Having a timeout, however long, tells the search that its ever larger state numbers are no fault.
_A_LIFETIME = 3e9


class Parts(tuple[Hashable, ...]):
    """One move that leaves several independent states, or none: Parts(3, 5)."""

    def __new__(cls, *states: Any) -> Parts:
        return super().__new__(cls, states)


@dataclass(frozen=True)
class Solution:
    """As an Answer, but each move leads to states."""

    value: Game | None
    outcome: str | None
    moves: dict[str, list[Move]]


class Rule:
    """A game on any hashable states. It may be used as a decorator.

    `moves(state)` gives the states that a move can leave. With `red`, those are Blue's moves, and
    `red(state)` gives Red's. Each function is asked about a state once. The keywords are those of
    Session.
    """

    def __init__(
        self,
        moves: Callable[[Any], Iterable[Hashable]],
        red: Callable[[Any], Iterable[Hashable]] | None = None,
        **limits: Any,
    ) -> None:
        self._states = _core.StateNumbers(
            lambda state, blue: (moves if blue or red is None else red)(state), Parts
        )
        self._session = Session(timeout=limits.pop("timeout", None) or _A_LIFETIME, **limits)
        self._session._engine.define("state", self._states, red is None)
        self._lock = threading.RLock()
        self._busy = False

    def solve(self, *states: Hashable, misere: bool = False) -> Solution:
        """The value, the winner and the winning moves of a sum of states."""
        answer = self._ask("misere" if misere else "", states)
        moves = {
            player: [
                Move(move.part, tuple(self._states.state(int(str(number))) for number in move.to))
                for move in listed
            ]
            for player, listed in answer.moves.items()
        }
        return Solution(answer.value, answer.outcome, moves)

    def value(self, *states: Hashable) -> Game:
        """The value of a sum of states, whatever it costs."""
        return Game(self._ask("info", states)["value"])

    def _ask(self, verb: str, states: tuple[Hashable, ...]) -> Answer:
        with self._lock:
            if self._busy:
                raise RecursionError("A rule's function cannot solve that same rule.")
            self._busy = True
            try:
                parts = " + ".join(f"state({self._states.number(state)})" for state in states)
                return self._session.solve(f"{verb} {parts or '*0'}")
            finally:
                self._busy = False
