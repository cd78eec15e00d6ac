"""What the library knows about one cdktf ``App``."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from cdktf import App

from .. import environment
from ..errors import Problem

if TYPE_CHECKING:
    from .site import SitePlan
    from .stack import Draft


class Program:
    """The stacks, sites and problems of an app. Creating it takes over ``app.synth()``."""

    def __init__(self, app: App) -> None:
        if not gc.get_freeze_count():
            # What is loaded by now stays to the end. Scanning it for garbage took a third of a large program's time.
            gc.freeze()
        self.app = app
        self.outdir = Path(app.outdir).resolve()
        self.folder = environment.project_folder(self.outdir)
        self.way_to_project = os.path.relpath(self.folder, self.outdir / "stacks" / "any")
        self.sandbox = environment.sandbox_folder()
        self.drafts: dict[str, Draft] = {}
        self.sites: list[SitePlan] = []
        self.problems: list[Problem] = []
        self.paths: set[str] = set()
        self.waivers: dict[str, dict[str, str]] = {}
        """The reasons for waived checks, by check id and then by construct path."""
        self.before_synth: list[Callable[[], None]] = []
        """Run once when synth starts, for constructs that declare resources only when the whole program is known."""
        self.rewrites: list[Callable[[Program], None]] = []
        """Run once every stack is assembled and before any check, for edits that span stacks."""
        self.checks: list[Callable[[Program], None]] = []
        """Run once every stack's document is final and the order is known."""
        if type(app).synth is not App.synth:
            message = f"{type(app).__name__}.synth is never called, because this library replaces it"
            self.problems.append(Problem("", "", message, "Do that work before or after app.synth().", warning=True))
        vars(app).update(_homelab=self, synth=self._synth)

    @staticmethod
    def of(app: App) -> Program:
        """The program of ``app``, created on first use."""
        return vars(app).get("_homelab") or Program(app)

    def _synth(self) -> None:
        from ..synth.pipeline import synthesize

        synthesize(self)
