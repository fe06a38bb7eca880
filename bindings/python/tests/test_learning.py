import re
import runpy
from pathlib import Path

import pytest

pytest.importorskip("numpy")


def test_the_example_learns_to_beat_the_easy_bot(capsys):
    runpy.run_path(str(Path(__file__).parents[1] / "examples" / "learn.py"), run_name="__main__")
    shares = [int(share) for share in re.findall(r"won (\d+)%", capsys.readouterr().out)]
    assert shares[0] < 25
    assert shares[-1] > 35
