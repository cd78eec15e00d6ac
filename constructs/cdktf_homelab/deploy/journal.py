"""Lets `homelab up` resume after the engine itself was killed.

The engine saves state only now and then. What it created since then is on the cluster and in no state, and the next
apply would fail with "already exists". So each apply first notes what it is about to create.
"""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path

from ..errors import CommandError
from ..objects.object import owned_object
from ..terraform.documents import Resource
from .engine import Killed, Plan


class Journal:
    """The Kubernetes objects and Helm releases that an unfinished apply of one stack set out to create."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / "homelab-applying.json"

    def unrecorded(self, plan: Plan) -> dict[str, str]:
        """What ``plan`` creates that a killed apply may have created already, as import ids by address."""
        try:
            noted = json.loads(self._file.read_text(encoding="utf-8"))
        except (FileNotFoundError, ValueError):
            return {}
        return {address: id_ for address, id_ in _creations(plan) if noted.get(address) == id_}

    @property
    def unfinished(self) -> bool:
        """Whether the last apply was killed."""
        return self._file.exists()

    def clear(self) -> None:
        self._file.unlink(missing_ok=True)

    @contextlib.contextmanager
    def applying(self, plan: Plan) -> Iterator[None]:
        """Keep a note of ``plan`` until the engine has ended of its own accord, and so has saved its state."""
        self._file.parent.mkdir(parents=True, exist_ok=True)
        self._file.write_text(json.dumps(dict(_creations(plan))), encoding="utf-8")
        try:
            yield
        except CommandError as error:
            if not isinstance(error, Killed):
                self.clear()
            raise
        self.clear()


def _creations(plan: Plan) -> Iterator[tuple[str, str]]:
    for item in plan.raw.get("resource_changes", []):
        live = owned_object({}, Resource(item["type"], item["name"], item["change"].get("after") or {}))
        if item["change"]["actions"] == ["create"] and live and live.name:
            yield item["address"], live.import_id
