"""Races the Python package against plain Python, and two survey workers against one."""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache
from itertools import count
from pathlib import Path

import nimber

Square = tuple[int, int]
# A plain game is its two sets of options.
Plain = tuple[frozenset["Plain"], frozenset["Plain"]]

PILES = ["WBRB", "WRRB", "WWBR", "WRBW", "WBBR", "WWRR"]


def queen(square: Square) -> Iterator[Square]:
    a, b = square
    yield from ((a - k, b) for k in range(1, a + 1))
    yield from ((a, b - k) for k in range(1, b + 1))
    yield from ((a - k, b - k) for k in range(1, min(a, b) + 1))


@cache
def grundy(square: Square) -> int:
    seen = set(map(grundy, queen(square)))
    return next(value for value in count() if value not in seen)


@cache
def at_most(g: Plain, h: Plain) -> bool:
    return not any(at_most(h, left) for left in g[0]) and not any(at_most(r, g) for r in h[1])


def simplified(game: Plain, side: int) -> frozenset[Plain]:
    def no_better(g: Plain, h: Plain) -> bool:
        return at_most(h, g) if side else at_most(g, h)

    kept, waiting = set(), list(game[side])
    while waiting:
        option = waiting.pop()
        reverser = next((reply for reply in option[1 - side] if no_better(reply, game)), None)
        if reverser is None:
            kept.add(option)
        else:
            waiting += reverser[side]
    return frozenset(g for g in kept if not any(g is not h and no_better(g, h) for h in kept))


@cache
def interned(game: Plain) -> Plain:
    return game


def canonical(game: Plain) -> Plain:
    return interned((simplified(game, 0), simplified(game, 1)))


@cache
def add(g: Plain, h: Plain) -> Plain:
    left, right = (
        frozenset([*(add(x, h) for x in g[side]), *(add(g, y) for y in h[side])]) for side in (0, 1)
    )
    return canonical((left, right))


def plain_pile(chips: str) -> Plain:
    left, right = (
        frozenset(plain_pile(chips[:i]) for i, chip in enumerate(chips) if chip != barred)
        for barred in "RB"
    )
    return canonical((left, right))


def plain_sum(piles: list[str]) -> object:
    total = plain_pile("")
    for pile in piles:
        total = add(total, plain_pile(pile))
    return len(total[0]), len(total[1])


def game_sum(piles: list[str]) -> object:
    total = sum(map(nimber.Game, piles), nimber.Game())
    return len(total.left), len(total.right)


def sweep(workers: int) -> object:
    with tempfile.TemporaryDirectory() as folder:
        lines = nimber.octal_periods(up_to=20_000)
        answers = nimber.survey(lines, Path(folder) / "results.jsonl", workers=workers)
    return sum(answer["proved"] for answer in answers.values())


def race(work: str, ours: Callable[[], object], name: str, theirs: Callable[[], object]) -> None:
    if sys.argv[1:] and sys.argv[1] not in work:
        return
    start = time.perf_counter()
    result = ours()
    middle = time.perf_counter()
    assert theirs() == result
    quick, slow = middle - start, time.perf_counter() - middle
    print(f"| {work} | {quick:.3f} | {name} | {slow:.3f} | {slow / quick:.1f} |")


if __name__ == "__main__":
    sys.setrecursionlimit(10_000)
    race(
        "a Python rule: queen from (200,200)",
        lambda: nimber.Rule(queen).value((200, 200)).nimber,
        "memoised Python",
        lambda: grundy((200, 200)),
    )
    piles = [pile + top for pile in PILES for top in ("BR", "RWB")]
    race("Game: add 12 piles", lambda: game_sum(piles), "memoised Python", lambda: plain_sum(piles))
    race("survey: 1,024 codes, two workers", lambda: sweep(2), "one worker", lambda: sweep(1))
