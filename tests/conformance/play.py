"""Prints the conformance games, as play.c does. Its argument is the path of house.rules."""

import sys
from pathlib import Path

import sto

SEEDS = (0, 1, 2, 2**32, 2**64 - 1)
SEATS = 4
EFFORT = 20


def play(rules: sto.Rules, seed: int) -> None:
    game = sto.Game(rules, SEATS, seed=seed)
    while not game.is_over:
        if game.phase is sto.Phase.DEAL:
            game.deal()
            step = "deal"
        else:
            move = game.choose_move(sto.Level(game.step % 3), effort=EFFORT, seed=seed)
            game.play(move)
            step = str(move)
        print(step, game.save().hex())


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: play.py RULES-FILE")
    house = sto.Rules.parse(Path(sys.argv[1]).read_bytes())
    for rules in (*map(sto.Rules, sto.PRESETS), house):
        for seed in SEEDS:
            play(rules, seed)


if __name__ == "__main__":
    main()
