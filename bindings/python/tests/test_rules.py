import pytest
import sto
from sto import AfterBust, Card, Effect, EffectKind, Rules, Scoring


def settings(rules):
    names = "min_players max_players max_seats hand limit floor scoring rounds lives after_bust"
    return [len(rules.deck), *(getattr(rules, name) for name in names.split())]


def test_presets():
    assert sto.PRESETS == ("sto32", "sto52", "one-hundred", "ninety-eight", "ninety-nine")
    expected = [32, 3, 32, 32, None, 100, -999, Scoring.PENALTY, 3, 1, AfterBust.REDEAL]
    assert settings(Rules("sto32")) == expected
    assert Rules("sto32").deck[:2] == [Card("AC"), Card("7C")]


def test_an_unknown_preset_lists_the_known(refused):
    with refused("BAD_RULES") as caught:
        Rules("sto33")
    assert "'sto33'" in str(caught.value)
    assert "ninety-nine" in str(caught.value)


def test_each_setting_is_read_from_its_own_place():
    rules = Rules.parse(
        "base = sto52\ndeck = 36\nplayers = 2 to 20\nhand = 5\nlimit = 90\nfloor = -7\n"
        "lives = 4\nafter_bust = end"
    )
    assert settings(rules) == [36, 2, 20, 7, 5, 90, -7, Scoring.LIVES, 0, 4, AfterBust.END]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_bytes_are_read(encoding):
    assert Rules.parse("base = sto52 # сто\nhand = 3".encode(encoding)).hand == 3


def test_a_fault_has_its_line_and_cause(refused):
    with refused("BAD_RULES") as caught:
        Rules.parse("base = sto52\n\nlimit = 5000")
    assert caught.value.line == 3
    assert "999" in caught.value.message
    assert str(caught.value) == f"line 3: {caught.value.message}"


def test_replace_makes_new_rules():
    base = Rules("sto52")
    house = base.replace({"card QC QD": "multiply 2"}, hand=3, after_bust=AfterBust.CONTINUE)
    text = "base = sto52\nhand = 3\nafter_bust = continue\ncard QC QD = multiply 2"
    assert house == Rules.parse(text)
    assert base == Rules("sto52") != house
    assert base.replace(hand=None).hand is None


@pytest.mark.parametrize(
    "change", [{"colour": "red"}, {"hand": 2**32 + 3}, {"hand": "3\nlimit = 5"}, {"hand": "3\0"}]
)
def test_replace_refuses(change, refused):
    with refused("BAD_RULES") as caught:
        Rules("sto52").replace(change)
    assert caught.value.line is None


def test_text_repr_and_hash():
    house = Rules("sto52").replace(lives=2)
    assert repr(Rules.parse("base = sto52")) == "Rules('sto52')"
    assert eval(repr(house)) == house == Rules.parse(str(house))
    assert len({house, Rules.parse(str(house)), Rules("sto52")}) == 2


def test_effects_and_outcomes(refused):
    rules = Rules("sto52").replace({"card 3": "add 1 or 11, skip"})
    assert rules.effect("3C") == Effect(EffectKind.ADD, 1, 11, False, True, "add 1 or 11, skip")
    assert rules.effect("4C") == Effect(EffectKind.ADD, 0, 0, True, False, "add 0, reverse")
    assert rules.effect("2S").kind is EffectKind.MULTIPLY
    assert rules.outcomes("3C", 95) == [96, 106]
    assert rules.outcomes("AS", 5) == list(range(101))
    with refused("BAD_CARD"):
        Rules("sto32").effect("2S")
    with refused("RANGE"):
        rules.outcomes("3C", 101)
