"""A rules engine for the card game Sto (one hundred) and its relatives.

Start with Game. Rules holds house rules, View hides a game's secrets, and Record adds undo.
Whatever the library refuses raises Error and changes nothing.
"""

from . import _native
from ._cards import Card, Move
from ._enums import AfterBust, EffectKind, EventKind, Level, Phase, Scoring, Status, Suit
from ._error import Error
from ._game import Event, Game, Hint, Laid, Position, Table, View
from ._record import Record
from ._rules import PRESETS, Effect, Rules

__version__: str = _native.version().decode()

__all__ = [
    "PRESETS",
    "AfterBust",
    "Card",
    "Effect",
    "EffectKind",
    "Error",
    "Event",
    "EventKind",
    "Game",
    "Hint",
    "Laid",
    "Level",
    "Move",
    "Phase",
    "Position",
    "Record",
    "Rules",
    "Scoring",
    "Status",
    "Suit",
    "Table",
    "View",
]

# Pickles and tracebacks name the public module, so that the private ones are free to move.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
