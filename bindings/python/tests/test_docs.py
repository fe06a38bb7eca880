import doctest
import inspect
import re
from pathlib import Path

import sto

PAGE = (Path(__file__).parents[3] / "docs" / "python.md").read_text(encoding="utf-8")


def public_members():
    for name in sto.__all__:
        yield name, getattr(sto, name)
    for cls in (sto.Card, sto.Move, sto.Rules, sto.Game, sto.View, sto.Record):
        yield from (each for each in inspect.getmembers(cls) if not each[0].startswith("_"))


def test_the_examples_run():
    source = "\n".join(re.findall(r"(?s)```pycon\n(.*?)```", PAGE))
    examples = doctest.DocTestParser().get_doctest(source, {}, "python.md", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert (result.failed, result.attempted) == (0, PAGE.count(">>> "))


def test_every_public_name_is_documented():
    for name, member in public_members():
        assert re.search(rf"[`.]{name}\b", PAGE), name
        assert member.__doc__, name
