"""Joins the library to a cdktf ``App``."""

from __future__ import annotations

import gc
from functools import partial
from pathlib import Path
from typing import cast

from cdktf import App

from ..bridge.render import Bridge
from ..environment import Environment
from ..model.program import Program
from ..synth.pipeline import synthesize


def bridge_of(app: App) -> Bridge:
    """The program of ``app`` and its way to Node. The first call takes over ``app.synth()``."""
    if "_homelab" not in vars(app):
        if not gc.get_freeze_count():
            gc.freeze()  # What is loaded by now stays to the end, so there is no use in scanning it for garbage.
        program = Program(Environment.read(Path(app.outdir).resolve()))
        if type(app).synth is not App.synth:
            message = f"{type(app).__name__}.synth is never called, because this library replaces it"
            program.report(message, "Do that work before or after app.synth().", warning=True)
        bridge = Bridge(app, program)
        vars(app).update(_homelab=bridge, synth=partial(synthesize, program, bridge))
    return cast(Bridge, vars(app)["_homelab"])


def program_of(app: App) -> Program:
    """What the library's constructs have declared in ``app``."""
    return bridge_of(app).program
