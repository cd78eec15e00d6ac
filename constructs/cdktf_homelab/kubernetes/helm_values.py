"""A release's values files, and its secret values."""

from __future__ import annotations

import re
from pathlib import Path

from ..core.component import report
from ..core.location import Located
from ..core.secrets import expression
from ..model.secrets import SecretValue, secrets_in
from ..terraform.documents import Json
from ..terraform.templates import SECRET_MARK, has_token, literal
from .base import read_text

# The provider hides a secret in the plan only if it can follow its path by splitting at the dots.
_PLAIN_PATH = re.compile(r"[\w/-]+(?:\.[\w/-]+)*")
# Helm reads a value as `--set-string` does: a comma ends it, a brace starts a list, and a backslash escapes.
_SPECIAL = re.compile(r"[\\,{]")
_ESCAPED = r'${replace(%s, "/([\\\\,\\x7b])/", "\\$1")}'


def values_file(owner: Located, path: Path) -> str:
    """The text of a values file, as a template."""
    from ruamel.yaml import YAML  # Few programs have such a file, and the others need not load a parser.
    from ruamel.yaml.error import MarkedYAMLError, YAMLError
    from ruamel.yaml.nodes import MappingNode

    text = read_text(owner, path).removeprefix("\ufeff")
    try:
        documents = list(YAML(typ="safe", pure=True).compose_all(text))
    except (YAMLError, RecursionError) as error:
        marked = isinstance(error, MarkedYAMLError) and error.problem_mark
        why = f"line {error.problem_mark.line + 1}: {error.problem}" if marked else "it cannot be parsed"  # type: ignore[union-attr]
        report(owner, f"the values file {str(path)!r} is not YAML: {why}", "Mend the file.")
        return ""
    filled = [node for node in documents if node.value]
    if filled and not (filled == documents[:1] and isinstance(filled[0], MappingNode)):
        report(owner, f"the values file {str(path)!r} is not one map of values", "Keep one document in each file.")
    return literal(text)


def secret_value(owner: Located, path: str, value: str | SecretValue) -> Json:
    """An entry of ``set_sensitive``. The chart gets the value as a string, whatever it holds."""
    if not _PLAIN_PATH.fullmatch(path):
        fix = "Write it as 'auth.password'. For a list, or a key with a dot, give the chart a Secret's name instead."
        report(owner, f"the path {path!r} of a secret value is not plain, so plans would show the value", fix)
    text = str(value)
    if has_token(text):
        report(
            owner, f"the secret value {path!r} holds a cdktf token", "Pass a SensitiveVariable or GeneratedPassword."
        )
    elif not secrets_in(text):
        fix = "Pass a SensitiveVariable or GeneratedPassword."
        report(owner, f"the secret value {path!r} is plain text, which is written to cdk.tf.json", fix, warning=True)

    def reveal(match: re.Match[str]) -> str:
        found = secrets_in(match[0])
        return _ESCAPED % expression(owner, found[0]) if found else match[0]

    template = SECRET_MARK.sub(reveal, literal(_SPECIAL.sub(r"\\\g<0>", text)))
    return {"name": literal(path), "value": template, "type": "string"}
