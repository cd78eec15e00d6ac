"""Joins the library to a cdktf ``App``."""

from __future__ import annotations

import gc
from pathlib import Path

from cdktf import App

from ..bridge import stock
from ..bridge.render import Bridge, find_bridge
from ..environment import Environment
from ..model.program import Program
from ..synth.pipeline import synthesize

stock.install(lambda bridge: synthesize(bridge.program, bridge))


def bridge_of(app: App) -> Bridge:
    """The program of ``app`` and its way to Node. From the first call on, ``app.synth()`` is the library's."""
    if not gc.get_freeze_count():
        gc.freeze()  # What is loaded by now stays to the end, so there is no use in scanning it for garbage.
    return find_bridge(app) or Bridge(app, Program(Environment.read(Path(app.outdir).resolve())))


def program_of(app: App) -> Program:
    """What the library's constructs have declared in ``app``."""
    return bridge_of(app).program
