"""One import, from objects to files."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ..errors import CommandError
from .calls import ROUTES
from .drafts import Module, Note
from .proving import prove
from .writing import format_modules

_MIDDLEWARES = "if your Site has middlewares=, name them in skip_middlewares=, or the route gains them"


def import_modules(modules: Sequence[Module], output: Path, *, overwrite: bool) -> None:
    """Write each module, with its files, to ``output``. If one file is in the way, none is written."""
    if not overwrite:
        _refuse_existing(output, [f"{module.stem}.py" for module in modules])
    with tempfile.TemporaryDirectory(prefix="homelab-import-") as scratch:
        folder = Path(scratch)
        prove(modules, folder)
        names: list[str] = []
        for module in modules:
            names += module.files
        if not overwrite:
            _refuse_existing(output, names)
        try:
            for name in names:
                (output / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(folder / name, output / name)
        except OSError as error:
            raise CommandError(f"Cannot write {error.filename}: {error.strerror}. Name another --output.") from None
    format_modules([output / f"{module.stem}.py" for module in modules])


def _refuse_existing(output: Path, names: list[str]) -> None:
    if taken := [str(output / name) for name in names if (output / name).exists() or (output / name).is_symlink()]:
        raise CommandError(f"{', '.join(taken)} already exists. Pass --force to overwrite it, or another --output.")


def notes_of(module: Module) -> list[Note]:
    """All that the user is told about one namespace."""
    notes = list(module.notes)
    for draft in module.drafts.values():
        notes += draft.notes
        notes += [Note("warning", draft.title, warning) for warning in draft.warnings]
        if draft.as_manifest:
            notes.append(Note("manifest", draft.title, draft.as_manifest))
        elif draft.patch:
            notes.append(Note("patch", draft.title, ", ".join(draft.patched)))
        if draft.construct in ROUTES:
            notes.append(Note("warning", draft.title, _MIDDLEWARES))
        notes += [Note("difference", draft.title, path) for path in draft.differences]
    return list(dict.fromkeys(notes))
