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
    if bridge := find_bridge(app):
        return bridge
    environment = Environment.read(Path(app.outdir).resolve())
    if environment.under_cli and not gc.get_freeze_count():
        # This process exists only to synthesize, so what is loaded by now stays to the end and need not be scanned.
        gc.freeze()
    return Bridge(app, Program(environment))


def program_of(app: App) -> Program:
    """What the library's constructs have declared in ``app``."""
    return bridge_of(app).program
