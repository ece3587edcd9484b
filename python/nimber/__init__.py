"""Combinatorial games: what a position is worth, who wins, with what move, and why."""

from nimber._core import version as __version__
from nimber.answers import Answer, Move, Session, solve
from nimber.errors import InputError, LimitError, NimberError, RuleError
from nimber.families import domineering_regions, octal_periods
from nimber.games import Game, grundy_values
from nimber.results import read_survey
from nimber.rules import Parts, Rule
from nimber.surveys import survey

__all__ = [
    "Answer",
    "Game",
    "InputError",
    "LimitError",
    "Move",
    "NimberError",
    "Parts",
    "Rule",
    "RuleError",
    "Session",
    "__version__",
    "domineering_regions",
    "grundy_values",
    "octal_periods",
    "read_survey",
    "solve",
    "survey",
]
