"""All that one cdktf ``App`` declared."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..environment import Environment
from ..errors import Problem
from .backends import Backend, LocalBackend
from .document import Documents, StackDocument
from .recovery import Lifeline, StoreServer
from .site import SiteModel
from .stack import StackModel

Finisher = Callable[[StackDocument], None]


@dataclass(frozen=True)
class Adoption:
    """One construct that ``adopt()`` or ``move()`` was given."""

    path: str
    source: str | None
    """The stack that it moves from. None for ``adopt()``."""
    replaces: tuple[str, ...]
    """Further addresses to let go of."""
    keep_unset: bool = False


def paths_up(path: str) -> Iterator[str]:
    """A construct's path, and then that of each construct above it. The app's, which is empty, is left out."""
    while path:
        yield path
        path = path.rpartition("/")[0]


class Participant:
    """A construct that synth calls. This and ``Program.finishers`` are the only ways back into a construct."""

    def _declare_late(self) -> None:
        """Declare what depends on the whole program."""

    def _validate(self, documents: Documents) -> None:
        """Report problems that only the final documents show."""


@dataclass(eq=False)
class Program:
    """The stacks, sites and problems of an app."""

    environment: Environment
    sites: list[SiteModel] = field(default_factory=list)
    stacks: dict[str, StackModel] = field(default_factory=dict)
    paths: set[str] = field(default_factory=set)
    """The path of every library construct."""
    adoptions: list[Adoption] = field(default_factory=list)
    waivers: dict[str, dict[str, str]] = field(default_factory=dict)
    """The reasons for waived checks, by check id and then by construct path."""
    participants: list[Participant] = field(default_factory=list)
    finishers: dict[StackModel | None, list[Finisher]] = field(default_factory=dict)
    """What edits a stack's document before its providers and backend are added. Under None, what edits every one."""
    lifelines: list[Lifeline] = field(default_factory=list)
    stores: dict[SiteModel, StoreServer] = field(default_factory=dict)
    recovers: bool = False
    """Whether it asks for a part of the recovery from one key, which no program of the first release could."""
    problems: list[Problem] = field(default_factory=list)

    def report(self, message: str, fix: str, *, stack: str = "", path: str = "", warning: bool = False) -> None:
        """Record a problem for synth to print."""
        self.problems.append(Problem(stack, path, message, fix, warning))

    def finish_with(self, finisher: Finisher, *, only: StackModel | None = None) -> None:
        """Have synth pass the document of every stack, or of ``only`` one, to ``finisher``."""
        self.finishers.setdefault(only, []).append(finisher)

    def waives(self, check: str, path: str) -> bool:
        """Whether a check is waived on the construct at ``path``, or on one above it."""
        return not self.waivers.get(check, {}).keys().isdisjoint(paths_up(path))

    def new_stack(self, name: str, path: str, site: SiteModel | None, backend: Backend | None = None) -> StackModel:
        """An empty stack, which is not yet among ``stacks``."""
        backend = backend or (site.backend if site else LocalBackend())
        return StackModel(
            name=name, path=path, site=site, backend=backend, environment=self.environment, problems=self.problems
        )
