"""Random play through the Python package, as a share of C's speed in the same run.

Its argument is the program built from speed.c, which has the same workload.
"""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import numpy as np
import sto

SEATS, RUNS = 4, 21
GAMES = 2000
BATCH, STEPS = 1024, 400


def play_singly(preset: str, seed: int) -> int:
    pick = random.Random(seed).random
    made = 0
    for index in range(GAMES):
        game = sto.Game(preset, SEATS, seed=seed * GAMES + index)
        while not game.is_over:
            game.deal()
            while moves := game.legal_moves():
                game.play(moves[int(pick() * len(moves))])
                made += 1
    return made


def play_in_batches(preset: str, seed: int) -> int:
    """Every step gives masks and observations. The time includes picking from the masks."""
    source = np.random.default_rng(seed)
    batch = sto.Batch(preset, SEATS, BATCH, seed=seed)
    step = batch.reset()
    # A score is a random byte above the action's number, and the highest legal score is taken. Each
    # step reads its own window of one pool, since new scores would cost more than the games do.
    actions = step.masks.shape[1]
    pool = source.integers(1, 256, (2 * BATCH, actions), np.uint16) << 8
    pool |= np.arange(actions, dtype=np.uint16)
    rows = np.arange(BATCH) * actions
    made = 0
    for start in source.integers(BATCH, size=STEPS):
        scores = step.masks * pool[start : start + BATCH]
        made += BATCH - int(np.count_nonzero(step.endings))  # a restart is not a move
        step = batch.step(np.maximum.reduceat(scores.ravel(), rows) & 255)
    return made


def compare(c_program: str, preset: str, name: str, play: Callable[[str, int], int]) -> None:
    """The two take turns, so that a change in the machine's pace falls on both."""
    c_rates, rates = [], []
    for run in range(RUNS):
        c_rates.append(float(subprocess.check_output([c_program, preset])))
        start = time.thread_time()
        rates.append(play(preset, run) / (time.thread_time() - start))
    ratios = [c_rate / rate for c_rate, rate in zip(c_rates, rates, strict=True)]
    print(
        f"{preset}, {name}: {statistics.median(rates) / 1e6:.2f} million moves a second,"
        f" C {statistics.median(c_rates) / 1e6:.1f}; share 1/{statistics.median(ratios):.1f}"
        f" (1/{max(ratios):.1f} to 1/{min(ratios):.1f} in {RUNS} runs)"
    )


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: speed.py C-SPEED-PROGRAM")
    print(f"Python {sys.version.split()[0]}, NumPy {np.__version__}")
    for preset in ("sto32", "sto52"):
        compare(sys.argv[1], preset, "one game at a time", play_singly)
        compare(sys.argv[1], preset, f"{BATCH} games a call", play_in_batches)


if __name__ == "__main__":
    main()
