"""The rule races' baseline in Python: memoised recursion, as one would write it for a puzzle.

usage: rules.py queen|fib FIRST SECOND
"""

import sys
from functools import cache


def mex(values: set[int]) -> int:
    value = 0
    while value in values:
        value += 1
    return value


@cache
def queen(a: int, b: int) -> int:
    return mex(
        {queen(i, b) for i in range(a)}
        | {queen(a, j) for j in range(b)}
        | {queen(a - k, b - k) for k in range(min(a, b), 0, -1)}
    )


@cache
def fib(n: int, m: int) -> int:
    return mex({fib(n - k, 2 * k) for k in range(min(n, m), 0, -1)})


if __name__ == "__main__":
    game = {"queen": queen, "fib": fib}[sys.argv[1]]
    sys.setrecursionlimit(10_000)
    print(game(int(sys.argv[2]), int(sys.argv[3])), end="")
