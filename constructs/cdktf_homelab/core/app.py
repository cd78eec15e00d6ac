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


def _synthesize(bridge: Bridge) -> None:
    # What synth allocates lives until it ends, so collecting garbage meanwhile would only cost time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        synthesize(bridge.program, bridge)
    finally:
        if collecting:
            gc.enable()


stock.install(_synthesize)


def bridge_of(app: App) -> Bridge:
    """The program of ``app`` and its way to Node. From the first call on, ``app.synth()`` is the library's."""
    return find_bridge(app) or Bridge(app, Program(Environment.read(Path(app.outdir).resolve())))


def program_of(app: App) -> Program:
    """What the library's constructs have declared in ``app``."""
    return bridge_of(app).program
