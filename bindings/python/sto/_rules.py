"""Presets, house rules and what each card does."""

import ctypes
import itertools
import reprlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from . import _native
from ._cards import Card, CardLike
from ._enums import AfterBust, EffectKind, Scoring, Setting, Status
from ._error import Error
from ._handle import Handle, Wrapper

PRESETS: tuple[str, ...] = tuple(
    name.decode()
    for name in itertools.takewhile(bool, map(_native.rules_preset_name, itertools.count()))
)

_Self = TypeVar("_Self", bound="Rules")


@dataclass(frozen=True)
class Effect:
    """What a card does. It can offer a choice when `low` is below `high`.

    ADD adds `low` or `high`, MULTIPLY multiplies by `low`, and SET sets any total from `low` to
    `high`. `text` says the same as a rules text would.
    """

    kind: EffectKind
    low: int
    high: int
    reverse: bool
    skip: bool
    text: str


def clone_rules(rules: object) -> Handle:
    """A new handle with a copy of the rules that a pointer or a handle stands for."""
    return Handle.make(_native.rules_free, _native.rules_clone, rules)


def _spell(value: object) -> str:
    """A setting as a rules text has it."""
    if value is None:
        return "all"
    if isinstance(value, Scoring | AfterBust):
        return value.name.lower()
    if isinstance(value, str):
        return value
    if isinstance(value, int):
        return str(int(value))
    raise TypeError(f"a setting is a str or an int, not {type(value).__name__}")


class Rules(Wrapper):
    """An immutable set of rules: a preset such as Rules("sto52"), or house rules from parse().

    str() gives a text that parse() reads back. Rules with the same text are equal.
    """

    __slots__ = ()

    def __init__(self, preset: str) -> None:
        pointer = _native.rules_preset(_native.encode(preset, Status.BAD_RULES))
        if pointer is None:
            message = f"no preset is named {reprlib.repr(preset)}: try {', '.join(PRESETS)}"
            raise Error(Status.BAD_RULES, message)
        self._handle = clone_rules(pointer)

    @classmethod
    def parse(cls: type[_Self], text: str | _native.Bytes) -> _Self:
        """Reads a rules text. Bytes may be UTF-8 or UTF-16."""
        return cls._wrap(
            Handle.parse(_native.rules_free, _native.rules_parse, text, Status.BAD_RULES)
        )

    def replace(
        self: _Self,
        settings: Mapping[str, str | int | None] | None = None,
        /,
        **keywords: str | int | None,
    ) -> _Self:
        """New rules with some keys changed: replace({"card QC QD": "multiply 2"}, hand=3).

        Each key acts as a line of a rules text, in order, and must leave the rules valid.
        """
        handle = clone_rules(self._handle)
        message = ctypes.create_string_buffer(_native.MAX_MESSAGE)
        for key, value in (*dict(settings or {}).items(), *keywords.items()):
            line = [_native.encode(text, Status.BAD_RULES) for text in (key, _spell(value))]
            status = _native.rules_set(handle, *line, message, len(message))
            if status < 0:
                raise _native.error(status, message.value)
        return self._wrap(handle)

    @property
    def deck(self) -> list[Card]:
        """The cards in play, in ascending order."""
        return [Card(card) for card in self._list(_native.rules_deck)]

    @property
    def min_players(self) -> int:
        """The first number of `players`."""
        return self._setting(Setting.MIN_PLAYERS)

    @property
    def max_players(self) -> int:
        """The second number of `players`."""
        return self._setting(Setting.MAX_PLAYERS)

    @property
    def max_seats(self) -> int:
        """The most who can start a game: below max_players if the deck cannot serve them all."""
        return self._setting(Setting.MAX_SEATS)

    @property
    def hand(self) -> int | None:
        """The cards in a hand, or None if the whole deck is dealt."""
        hand = self._setting(Setting.HAND)
        return None if hand == _native.HAND_ALL else hand

    @property
    def limit(self) -> int:
        """The highest safe total."""
        return self._setting(Setting.LIMIT)

    @property
    def floor(self) -> int:
        """The lowest total."""
        return self._setting(Setting.FLOOR)

    @property
    def scoring(self) -> Scoring:
        """What a bust costs."""
        return Scoring(self._setting(Setting.SCORING))

    @property
    def rounds(self) -> int:
        """The rounds in a game; 0 under lives scoring."""
        return self._setting(Setting.ROUNDS)

    @property
    def lives(self) -> int:
        """The lives at the start; 1 under penalty scoring."""
        return self._setting(Setting.LIVES)

    @property
    def after_bust(self) -> AfterBust:
        """What follows a bust."""
        return AfterBust(self._setting(Setting.AFTER_BUST))

    def effect(self, card: CardLike) -> Effect:
        """What a card of the deck does."""
        number = int(Card(card))
        raw = _native.Effect()
        self._call(_native.rules_effect, number, raw)
        text = self._text(_native.rules_effect_text, number)
        return Effect(
            EffectKind(raw.kind), raw.low, raw.high, bool(raw.reverse), bool(raw.skip), text
        )

    def outcomes(self, card: CardLike, total: int) -> list[int]:
        """The totals that a card could make if laid on `total`, in ascending order."""
        return self._list(_native.rules_outcomes, int(Card(card)), total)

    def _setting(self, setting: Setting) -> int:
        return self._get(_native.rules_get, setting)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rules):
            return NotImplemented
        return str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        return self._text(_native.rules_format)

    def __repr__(self) -> str:
        for name in PRESETS:
            if self == Rules(name):
                return f"Rules({name!r})"
        return f"Rules.parse({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reduce(type(self).parse, str(self))
