"""Values of games, to calculate with."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from nimber import _core

# One store for all Games, so that equal ones are found equal at once.
_CALCULATOR = _core.Calculator()


def _read(value: Game | str | int | Fraction) -> _core.Value:
    if isinstance(value, Game):
        return value._value
    if isinstance(value, str):
        return _CALCULATOR.read(value)
    if isinstance(value, int | Fraction):
        # Decimal has no limit on digits, as str() of an int has.
        return _CALCULATOR.read(f"{Decimal(value.numerator)}/{Decimal(value.denominator)}")
    raise TypeError(f"A Game is made from text, an int or a Fraction, not {type(value).__name__}.")


def _game(value: _core.Value) -> Game:
    game = Game.__new__(Game)
    game._value = value
    return game


class Game:
    """A canonical form: Game("{1|*}"), Game("BR + nim(3)"), Game(Fraction(3, 8)).

    Games are partly ordered: two that are confused are neither <=, == nor >=.
    """

    __slots__ = ("_value",)

    def __init__(self, value: Game | str | int | Fraction = 0) -> None:
        self._value: _core.Value = _read(value)

    @staticmethod
    def of(
        left: Iterable[Game | str | int | Fraction], right: Iterable[Game | str | int | Fraction]
    ) -> Game:
        """{left | right}"""
        return _game(_CALCULATOR.make([*map(_read, left)], [*map(_read, right)]))

    @property
    def left(self) -> list[Game]:
        """Blue's canonical options."""
        return [*map(_game, self._value.options(True))]

    @property
    def right(self) -> list[Game]:
        """Red's canonical options."""
        return [*map(_game, self._value.options(False))]

    @property
    def number(self) -> Fraction | None:
        """The number that this is, if it is one."""
        if not self._value.is_number():
            return None
        return Fraction(*(int(Decimal(digits)) for digits in f"{self}/1".split("/")[:2]))

    @property
    def nimber(self) -> int | None:
        """n, if this is *n."""
        text = {"0": "*0", "*": "*1"}.get(str(self), str(self))
        return int(Decimal(text[1:])) if text[0] == "*" and text[1:].isdigit() else None

    def confused_with(self, other: Game | int | Fraction) -> bool:
        return not (self <= other or self >= other)

    def __neg__(self) -> Game:
        return _game(self._value.negate())

    def __add__(self, other: Game | int | Fraction) -> Game:
        if not isinstance(other, _OPERANDS):
            return NotImplemented
        return _game(self._value.add(_read(other)))

    __radd__ = __add__

    def __sub__(self, other: Game | int | Fraction) -> Game:
        return self + -Game(other) if isinstance(other, _OPERANDS) else NotImplemented

    def __rsub__(self, other: int | Fraction) -> Game:
        return -self + other if isinstance(other, _OPERANDS) else NotImplemented

    def __mul__(self, copies: int) -> Game:
        if not isinstance(copies, int):
            return NotImplemented
        total = Game()
        for bit in f"{abs(copies):b}":
            total = total + total + self if bit == "1" else total + total
        return total if copies >= 0 else -total

    __rmul__ = __mul__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Game):
            return self._value.equals(other._value)
        if not isinstance(other, (int, Fraction)):
            return NotImplemented
        return self.number == other

    def __le__(self, other: Game | int | Fraction) -> bool:
        return self._value.at_most(_read(other)) if isinstance(other, _OPERANDS) else NotImplemented

    def __ge__(self, other: Game | int | Fraction) -> bool:
        return _read(other).at_most(self._value) if isinstance(other, _OPERANDS) else NotImplemented

    def __lt__(self, other: Game | int | Fraction) -> bool:
        return self <= other and self != other

    def __gt__(self, other: Game | int | Fraction) -> bool:
        return self >= other and self != other

    def __bool__(self) -> bool:
        return self != 0

    def __hash__(self) -> int:
        return hash(self.number) if self._value.is_number() else self._value.hash()

    def __reduce__(self) -> tuple[type[Game], tuple[str]]:
        return Game, (str(self),)

    def __str__(self) -> str:
        return self._value.text(_core.Format.text)

    def __repr__(self) -> str:
        return f"Game({str(self)!r})"

    def _repr_latex_(self) -> str:
        return f"${self._value.text(_core.Format.latex)}$"


_OPERANDS = (Game, int, Fraction)


def grundy_values(game: str, count: int) -> memoryview:
    """The values of heaps 0 to count - 1 as unsigned 32-bit words, which NumPy takes uncopied."""
    if count < 0:
        raise ValueError("The count cannot be negative.")
    return memoryview(_core.Calculator().grundy_values(game, count))
