"""The enumerations of the C headers, without their prefixes."""

from enum import IntEnum


class Status(IntEnum):
    """Why a call was refused."""

    NULL = -1
    RANGE = -2
    NO_MEMORY = -3
    BAD_MEMORY = -4
    BAD_PLAYERS = -5
    WRONG_PHASE = -6
    BAD_SEAT = -7
    NOT_YOUR_TURN = -8
    BAD_MOVE = -9
    NOT_IN_HAND = -10
    CHOICE_NEEDED = -11
    WRONG_TOTAL = -12
    BAD_DECK = -13
    SEAT_OUT = -14
    BAD_CARD = -15
    STARTED = -16
    BAD_RULES = -17
    TOO_LARGE = -18
    READ_ONLY = -19
    VIEW = -20
    NOT_VIEW = -21
    NOT_SAVE = -22
    TRUNCATED = -23
    DAMAGED = -24
    NEWER_FORMAT = -25
    IMPOSSIBLE = -26
    BAD_RECORD = -27
    BAD_STEP = -28
    NO_ENTROPY = -29


class Suit(IntEnum):
    """The suits, in the order in which cards sort."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


class Setting(IntEnum):
    """What the library can tell of a set of rules. Rules has a property for each."""

    DECK = 0
    MIN_PLAYERS = 1
    MAX_PLAYERS = 2
    MAX_SEATS = 3
    HAND = 4
    LIMIT = 5
    FLOOR = 6
    SCORING = 7
    ROUNDS = 8
    LIVES = 9
    AFTER_BUST = 10


class Scoring(IntEnum):
    """What a bust costs: the overshoot in points, or a life."""

    PENALTY = 0
    LIVES = 1


class AfterBust(IntEnum):
    """What follows a bust."""

    REDEAL = 0
    CONTINUE = 1
    END = 2


class EffectKind(IntEnum):
    """How a card changes the total."""

    ADD = 0
    MULTIPLY = 1
    SET = 2


class Phase(IntEnum):
    """What a game waits for."""

    DEAL = 0
    PLAY = 1
    OVER = 2


class EventKind(IntEnum):
    """What happened in a step."""

    ROUND_STARTED = 0
    DEALT = 1
    PLAYED = 2
    TOTAL_CHANGED = 3
    REVERSED = 4
    SKIPPED = 5
    RESHUFFLED = 6
    DREW = 7
    BUST = 8
    PENALTY = 9
    LIFE_LOST = 10
    RESIGNED = 11
    OUT = 12
    BURIED = 13
    TURN = 14
    ROUND_OVER = 15
    GAME_OVER = 16


class Level(IntEnum):
    """How well a bot plays."""

    EASY = 0
    MEDIUM = 1
    HARD = 2
