"""The ways in which a question fails."""


class NimberError(Exception):
    """Any of the errors below."""


class InputError(NimberError, ValueError):
    """The question is wrong; the message suggests the fix."""


class LimitError(NimberError):
    """The answer needs more time or memory than was allowed."""


class RuleError(NimberError):
    """A Python rule raised, or gave something that is not a list of hashable states."""
