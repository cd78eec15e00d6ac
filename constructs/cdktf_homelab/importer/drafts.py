"""What is known of each object and each namespace while their code is worked out."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..objects.kinds import HELM_RELEASE, custom_group
from ..terraform.documents import Json, dig
from .source import Call, Name

Topic = Literal["left out", "manifest", "patch", "waiver", "drift", "secret", "warning", "difference"]
_NOUNS = {
    "ConfigMap": "config",
    "ExternalSecret": "secret",
    "PersistentVolume": "volume",
    "PersistentVolumeClaim": "claim",
    "PriorityClass": "priority",
    "ServiceAccount": "account",
}


class Note(NamedTuple):
    """One line of the report."""

    topic: Topic
    subject: str
    text: str


@dataclass(eq=False)
class Draft:
    """One object on its way to becoming a call."""

    manifest: Json
    """What the code must make, in the spelling of ``cleaning.normal``."""
    variable: Name
    construct: str = ""
    """The class that its last call named."""
    as_manifest: str = ""
    """Why it is a ``Manifest``. Empty while it has a construct of its own."""
    patch: Json | None = None
    """None until what its arguments make has been compared."""
    patched: list[str] = field(default_factory=list)
    """The fields that the patch is for."""
    differences: list[str] = field(default_factory=list)
    """The fields that differed in the last synth."""
    warnings: list[str] = field(default_factory=list)
    """What the last synth warned of."""
    waivers: list[str] = field(default_factory=list)
    drift: list[Call] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return str(self.manifest["kind"])

    @property
    def name(self) -> str:
        return str(self.manifest["metadata"]["name"])

    @property
    def title(self) -> str:
        return f"{self.kind} {self.name}"

    @property
    def is_release(self) -> bool:
        return self.kind == HELM_RELEASE and not self.manifest["apiVersion"]

    def note(self, topic: Topic, text: str) -> None:
        self.notes.append(Note(topic, self.title, text))


@dataclass
class Module:
    """One namespace, which becomes one stack in one file."""

    namespace: str
    drafts: dict[tuple[str, str, str], Draft] = field(default_factory=dict)
    """By API group, kind and name."""
    notes: list[Note] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    """The paths of its module and of the files beside it."""
    _variables: set[str] = field(default_factory=set)

    @property
    def stem(self) -> str:
        """The name of its file, without ``.py``."""
        return self.namespace.replace("-", "_")

    def add(self, manifest: Json) -> Draft:
        """Start a draft. The kind is part of its variable, which can therefore be no keyword."""
        kind, name = manifest["kind"], manifest["metadata"]["name"]
        words = re.findall(r"[a-z0-9]+", f"{name[:40]} {_NOUNS.get(kind, kind)}".lower())
        if len(words) > 2 and words[-1] == words[-2]:  # As in "wiki-config".
            words.pop()
        variable = "_".join(words if words and words[0][0].isalpha() else ["the", *words])
        while variable in self._variables or "_" not in variable:
            variable += "_2"
        self._variables.add(variable)
        draft = self.drafts[custom_group(manifest["apiVersion"]), kind, name] = Draft(manifest, Name(variable))
        return draft

    def leave_out(self, draft: Draft, reason: str) -> None:
        self.drafts = {key: other for key, other in self.drafts.items() if other is not draft}
        self.notes.append(Note("left out", draft.title, reason))

    def construct(self, kind: str, name: str | None) -> Draft | None:
        """The draft that can be passed in place of a name."""
        draft = self.drafts.get(("", kind, name or ""))
        return draft if draft and not draft.as_manifest else None

    def secret_maker(self, name: str) -> Draft | None:
        """The ExternalSecret that can be passed in place of a Secret's name."""
        draft = self.drafts.get(("external-secrets.io", "ExternalSecret", name))
        if draft is None or draft.as_manifest:
            return None
        return draft if dig(draft.manifest, "spec", "target").get("name", name) == name else None

    def refer(self, kind: str, name: str | None) -> Name | str | None:
        """An object's variable if it has a construct, and otherwise its name."""
        draft = self.construct(kind, name)
        return draft.variable if draft else name
