"""The public API matches its baseline, and the check notices each kind of change."""

import pytest

from scripts import api

INIT = """
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    from .things import Claim, Probe, Web
__all__ = ["Claim", "Probe", "Web"]
"""
THINGS = """
from dataclasses import dataclass
from typing import TypedDict, Unpack

class Options(TypedDict, total=False):
    labels: dict[str, str]

class Hidden:
    def waive(self, check: str) -> None: ...

class Claim(Hidden):
    def __init__(self, scope, name, *, size: str, access: str = "once") -> None:
        self.volume = name
    def _helper(self) -> None: ...

class Web:
    def __init__(self, **options: Unpack[Options]) -> None: ...

@dataclass
class Probe:
    period: int = 10
    _handler: str = ""
"""


@pytest.fixture
def problems_after(tmp_path):
    """Record a small library's baseline, replace some text in it, and check it again."""

    def render(folder, old, new):
        package = tmp_path / folder / "lib"
        package.mkdir(parents=True)
        (package / "__init__.py").write_text(INIT.replace(old, new))
        (package / "things.py").write_text(THINGS.replace(old, new))
        return api.render(package.parent, ["lib"])

    def check(old, new):
        assert old in INIT + THINGS
        (tmp_path / "lib.pyi").write_text(render("before", "", "")["lib"])
        return api.problems(render("after", old, new), tmp_path)

    return check


def test_the_public_api_matches_the_baseline():
    found = api.problems(api.render(api.SOURCE, api.MODULES), api.BASELINE)
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("old", "new", "culprit"),
    [
        ('"Probe", ', "", "Probe"),
        ("size: str, ", "", "Claim.__init__(size)"),
        ("size: str, ", "size: str, zone: str, ", "Claim.__init__(zone)"),
        ('"once"', '"many"', "Claim.__init__(access)"),
        ("scope, name, *", "name, scope, *", "Claim.__init__(scope)"),
        ("self.volume", "self._volume", "Claim.volume"),
        ("def waive", "def skip", "Claim.waive"),
        ("period:", "every:", "Probe.__init__(period)"),
        ("labels:", "tags:", "Web.__init__(labels)"),
    ],
)
def test_a_breaking_change_is_named(problems_after, old, new, culprit):
    assert any(problem.startswith(f"Breaks users: lib.{culprit}:") for problem in problems_after(old, new))


def test_an_addition_only_asks_for_a_new_baseline(problems_after):
    (problem,) = problems_after('"once"', '"once", zone: str = "a"')
    assert "make api" in problem
    assert "zone" in problem


@pytest.mark.parametrize(("old", "new"), [("_helper", "_other"), ("Hidden", "Base"), ("_handler", "_kind")])
def test_internal_changes_pass(problems_after, old, new):
    assert problems_after(old, new) == []
