"""ConfigMaps and Secrets, and references to their keys."""

from __future__ import annotations

import base64
import json
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Literal, Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..core.secrets import reveal
from ..model.secrets import SecretValue, is_secret
from ..objects.kinds import PROTECTED_MARK
from ..syntax.names import digest
from ..terraform.documents import Json, compact
from ..terraform.templates import BYTE_ORDER_MARK, has_token, literal, literal_tree, object_mark, unescape
from .base import KubernetesObject, ObjectOptions, as_text, read_file, read_text


@dataclass(frozen=True)
class Existing:
    """An object in the workload's namespace that something else creates, such as a chart or an operator."""

    kind: Literal["Secret", "ConfigMap", "PersistentVolumeClaim"]
    """What it is."""
    name: str
    """Its name."""
    _: KW_ONLY
    optional: bool = False
    """Whether pods start without it, or without a key that they ask it for."""

    __iter__ = None

    @classmethod
    def secret(cls, name: str, *, optional: bool = False) -> Existing:
        """A Secret."""
        return cls("Secret", name, optional=optional)

    @classmethod
    def config_map(cls, name: str, *, optional: bool = False) -> Existing:
        """A ConfigMap."""
        return cls("ConfigMap", name, optional=optional)

    @classmethod
    def claim(cls, name: str) -> Existing:
        """A PersistentVolumeClaim."""
        return cls("PersistentVolumeClaim", name)

    def __getitem__(self, key: str) -> KeyRef:
        return KeyRef(self, key)


class Keyed(KubernetesObject):
    """A ConfigMap or Secret. ``thing["key"]`` refers to one of its keys, as an env value."""

    __iter__ = None
    _keys: list[str] | None = None
    """Its keys, where synth knows them all."""
    _binary_keys: Sequence[str] = ()
    """Those that only a mount can read."""

    def __getitem__(self, key: str) -> KeyRef:
        return KeyRef(self, key)

    def _fingerprint(self, user: KubernetesObject) -> str | None:
        """A Terraform expression that changes with the content, for the stack of ``user``."""
        return None


class SecretSource(Keyed):
    """A construct that results in a Secret."""


@dataclass(frozen=True, repr=False)
class KeyRef:
    """One key of a ConfigMap or Secret."""

    source: Keyed | Existing
    key: str

    def __repr__(self) -> str:
        # Formatting it into text cannot work, since only the kubelet knows the value. Synth refuses this mark.
        return object_mark(f"key {self.source.name}/{self.key}")


class ConfigMap(Keyed):
    """Files or settings that are not secret. Changing it restarts the pods that use it.

    Args:
        scope: The stack, or a construct in it.
        name: The ConfigMap's name.
        data: Each key with its text, its bytes, or the path of a file to embed. Text stays exactly as written.
    """

    _kind = "ConfigMap"

    @checked
    def __init__(
        self, scope: Construct, name: str, *, data: Mapping[str, str | bytes | Path], **options: Unpack[ObjectOptions]
    ) -> None:
        super().__init__(scope, name, options)
        texts: dict[str, str] = {}
        binary: dict[str, str] = {}
        for key, value in data.items():
            content = read_file(self, value) if isinstance(value, Path) else value
            text = content if isinstance(content, str) else as_text(content) if isinstance(value, Path) else None
            if text is not None and _survives_terraform(text):
                texts[key] = text
            else:
                raw = content.encode(errors="surrogateescape") if isinstance(content, str) else content
                binary[key] = base64.b64encode(raw).decode()
        self._keys = list(data)
        self._binary_keys = list(binary)
        self._content = json.dumps([texts, binary], sort_keys=True)
        # An editor's mark is no part of a file's text.
        texts |= {key: texts[key].removeprefix(BYTE_ORDER_MARK) for key in texts if isinstance(data[key], Path)}
        body = compact({"data": literal_tree(texts), "binary_data": literal_tree(binary)})
        self._declare("kubernetes_config_map_v1", {"metadata": self._metadata(), **body})

    def _patched(self, type_: str, body: Json) -> Json:
        body = super()._patched(type_, body)
        texts = {key: unescape(text) for key, text in body.get("data", {}).items()}
        binary = body.get("binary_data", {})
        self._keys, self._content = [*texts, *binary], json.dumps([texts, binary], sort_keys=True)
        return body

    def _fingerprint(self, user: KubernetesObject) -> str | None:
        if not has_token(self._content):
            return f'"{digest(self._content, 16)}"'
        return f"{self._block.address}.data" if user._location.stack is self._location.stack else _untracked(self, user)


def _survives_terraform(text: str) -> bool:
    """Terraform composes the accents in every string. Text that this would change goes in as bytes instead."""
    return text.isascii() or has_token(text) or is_secret(text) or unicodedata.is_normalized("NFC", text)


def _untracked(source: Keyed, user: KubernetesObject) -> str | None:
    report(
        user,
        f"its pods do not restart when {source.name!r} changes, because only another stack knows the content",
        "Move them into one stack, or restart the pods after a change.",
        warning=True,
    )
    return None


class Secret(SecretSource):
    """A Secret whose values Terraform knows. Changing it restarts the pods that use it.

    The values are stored in Terraform state. Use an ``ExternalSecret`` to keep them out of it.

    Args:
        scope: The stack, or a construct in it.
        name: The Secret's name.
        data: Each key with a secret, or with text that has secrets formatted into it. Plain text and files are written
            to ``cdk.tf.json``, so use them only for what is not secret.
        type: The Secret's type.
        prevent_destroy: For a Secret that cannot be made again, such as an encryption key.
    """

    _kind = "Secret"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        data: Mapping[str, str | Path | SecretValue],
        type: str = "Opaque",
        prevent_destroy: bool = False,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        if data and not any(is_secret(value) or has_token(str(value)) for value in data.values()):
            fix = "Pass a SensitiveVariable or GeneratedPassword, or use an ExternalSecret."
            report(self, "all of its values are plain text, which is written to cdk.tf.json", fix, warning=True)
        self._keys = list(data)
        values = {
            literal(key): reveal(self, read_text(self, value) if isinstance(value, Path) else value)
            for key, value in data.items()
        }
        metadata = self._metadata(annotations={PROTECTED_MARK: "true"} if prevent_destroy else None)
        self._declare("kubernetes_secret_v1", compact({"metadata": metadata, "type": type, "data": values}))
        if prevent_destroy:
            self._block.meta["lifecycle"] = {"prevent_destroy": True}

    def _patched(self, type_: str, body: Json) -> Json:
        body = super()._patched(type_, body)
        self._keys = [*body.get("data", {}), *body.get("binary_data", {})]
        return body

    def _fingerprint(self, user: KubernetesObject) -> str | None:
        if user._location.stack is not self._location.stack:
            return _untracked(self, user)
        # The UID salts the hash: only someone who may read the Secret could test guesses against it.
        address = self._block.address
        if not any(map(self._block.body.get, ("data", "binary_data"))):
            return None
        # Both maps, since synth moves an empty value from one to the other.
        return f"{address}.metadata[0].uid, merge({address}.data, {address}.binary_data)"


class TlsSecret(Secret):
    """A certificate and its key. For one from the secret store, use ``ExternalSecret(type="kubernetes.io/tls")``.

    Args:
        scope: The stack, or a construct in it.
        name: The Secret's name.
        certificate: The certificate chain in PEM form, or the path of a file that holds it.
        key: The private key in PEM form.
    """

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        certificate: str | Path | SecretValue,
        key: SecretValue,
        **options: Unpack[ObjectOptions],
    ) -> None:
        data = {"tls.crt": certificate, "tls.key": key}
        super().__init__(scope, name, data=data, type="kubernetes.io/tls", **options)
