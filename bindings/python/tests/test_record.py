import pytest
from sto import Game, Record


def test_undo_redo_and_seek(record, refused):
    table = record.game
    end = table.save()
    record.undo()
    assert (table.step, record.length) == (3, 4)
    assert repr(record).startswith("<Record length=4 players=3 phase=PLAY round=1 step=3")
    record.redo()
    assert table.save() == end
    with refused("BAD_STEP"):
        record.redo()
    record.seek(0)
    with refused("BAD_STEP"):
        record.undo()
    record.deal(table.rules.deck)
    record.resign(0)
    assert (record.length, table.is_loser(0)) == (2, True)


def test_it_starts_from_a_copy_of_a_new_game(refused):
    game = Game("sto32", 3)
    record = Record(game)
    game.deal()
    assert record.game.step == 0
    with refused("STARTED"):
        Record(game)
    with refused("VIEW"):
        Record(record.game.view(0))
    with pytest.raises(TypeError):
        Record(record)


def test_only_the_record_changes_its_game(record):
    for name in ("deal", "play", "resign"):
        assert not hasattr(record.game, name)
    record.game.copy().resign(0)
    assert record.game.step == 4


def test_a_seat_is_checked(record, refused):
    with refused("NOT_YOUR_TURN"):
        record.play(record.game.legal_moves()[0], seat=(record.game.turn + 1) % 3)


def test_the_text_reads_back(record):
    record.undo()
    for text in (str(record), str(record).encode("utf-16")):
        again = Record.parse(text)
        assert (again.length, again.game.save()) == (4, record.game.save())


def test_a_fault_has_its_line(record, refused):
    move = record.game.pile()[-1].move
    text = str(record).replace(str(move), f"{move.card}=999")
    with refused("WRONG_TOTAL") as caught:
        Record.parse(text)
    assert "=999" in text.splitlines()[caught.value.line - 1]
    with refused("BAD_RECORD"):
        Record.parse("hello")
