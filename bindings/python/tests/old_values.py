"""One value of each kind that release 1.0 could pickle.

fixtures/1.0-protocol-N.pickle hold what that release made of values(), and never change.
"""

import sto


class NamedGame(sto.Game):
    pass


def values():
    rules = sto.Rules("sto52").replace({"card AD AH": "add 1 or 11"}, lives=2)
    record = sto.Record(sto.Game(rules, 4, seed=7))
    record.deal()
    for _ in range(5):
        record.play(record.game.legal_moves()[0])
    record.undo()
    game = record.game.copy()
    named = NamedGame.load(game.save())
    named.names = ["north", "east", "south", "west"]
    enums = sto.Status, sto.Suit, sto.Scoring, sto.AfterBust, sto.EffectKind, sto.Phase, sto.Level
    return {
        "cards and moves": [sto.Card("QH"), sto.Move("AS=37"), sto.Move("QH")],
        "rules": [rules, sto.Rules("ninety-nine"), rules.effect("AH")],
        "tables": [game, record.game, game.view(1), game.view(), named],
        "record": [record],
        "parts": [*game.events(), *game.pile(), sto.Hint(sto.Move("9C=9"), 0.25)],
        "enums": [
            sto.EventKind.BUST,
            *(enum(1 if enum is not sto.Status else -7) for enum in enums),
        ],
        "error": [sto.Error(sto.Status.BAD_RULES, "expected a number", 2)],
    }
