"""Helm releases."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import model_of, report
from ..model.secrets import SecretValue
from ..terraform.documents import compact
from ..terraform.providers import HELM
from ..terraform.templates import literal, literal_tree
from .base import KubernetesObject, ObjectOptions
from .helm_values import secret_value, values_file

_EXACT_VERSION = re.compile(r"v?\d+\.\d+\.\d+(?:[-+][\w.+-]+)?")
_TOKEN = re.compile(r"\$\{TfToken\[[\w.:-]+\]\}")
# JSON allows these as they are. YAML, which Helm reads it as, refuses or folds them.
_NOT_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class HelmRelease(KubernetesObject):
    """A chart at a pinned version.

    Args:
        scope: The stack, or a construct in it.
        name: The release's name.
        chart: A name in ``repository``, an ``oci://`` address, or a local folder as a ``Path`` or ``"./folder"``.
        version: The chart's exact version. Only a local folder needs none.
        repository: The address of the chart's repository.
        values: The chart's values. A construct in them becomes its name and a dependency. Secrets are refused: give
            the chart the name of a Secret instead.
        values_files: YAML files of values. A later file wins over an earlier one, and ``values`` over all.
        secret_values: For a chart that takes no Secret's name: secrets by their path in the values, such as
            ``auth.password``. Plans hide them, but the chart decides where they end up.
        atomic: Undo an install or upgrade that fails. It always waits.
        wait: Whether to wait until the release's workloads are ready.
        timeout: Seconds to wait.
        max_history: How many revisions Helm keeps.
        prevent_destroy: For a chart that makes claims. The lock file then guards the release and its namespace.
    """

    _kind = "HelmRelease"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        chart: str | Path,
        version: str | None = None,
        repository: str | None = None,
        values: Mapping[str, Any] | None = None,
        values_files: Sequence[Path] = (),
        secret_values: Mapping[str, str | SecretValue] | None = None,
        atomic: bool = False,
        wait: bool = True,
        timeout: int = 300,
        max_history: int = 5,
        prevent_destroy: bool = False,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        local = isinstance(chart, Path) or chart.startswith((".", "/"))
        if not (_EXACT_VERSION.fullmatch(version) if version else local):
            report(self, f"version is {version!r}", "Pin one exact chart version, such as '1.10.1'.")
        if not (local or repository or str(chart).startswith("oci://")):
            report(self, f"the chart {chart!r} has no repository", "Pass repository=, an oci:// chart, or a Path.")
        self._at_least(1, timeout=timeout)
        self._at_least(0, max_history=max_history)
        for option in ("labels", "annotations"):
            if options.get(option):
                report(self, f"a Helm release takes no {option}", "Set them through the chart's values.")
        source = self._local_chart(Path(chart)) if local else chart
        body = {
            "name": name,
            "namespace": self.namespace,
            "chart": source,
            "version": version,
            "repository": repository,
        }
        body = literal_tree(compact(body | {"wait": wait, "timeout": timeout, "max_history": max_history}))
        if atomic and not wait:
            report(self, "it is atomic, and so waits whatever wait says", "Remove wait=False or atomic=True.")
        documents = [values_file(self, path) for path in values_files]
        if values:
            documents.append(values_template(self._with_names(values, "values")))
        secrets = [secret_value(self, path, value) for path, value in (secret_values or {}).items()]
        given = compact({"values": documents, "set_sensitive": secrets, "atomic": atomic or None})
        self._declare("helm_release", body | given, provider=HELM)
        if prevent_destroy:
            self._block.meta.setdefault("lifecycle", {})["prevent_destroy"] = True

    def _local_chart(self, folder: Path) -> str:
        project = self._location.program.environment.project
        if not (project / folder).exists():
            report(self, f"there is no chart at {str(folder)!r}", "Give a path that starts at the project's folder.")
        inside = folder.is_absolute() and folder.is_relative_to(project)
        return model_of(self).project_path(folder.relative_to(project) if inside else folder)


def values_template(values: Any) -> str:
    """Values as one JSON document, which Helm reads exactly. ``set`` would split commas and guess types."""
    text = json.dumps(values, sort_keys=True, ensure_ascii=False)
    text = _NOT_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
    # A token's value arrives inside a JSON string, so it needs JSON's escapes but not its quotes.
    return _TOKEN.sub(r'${trimsuffix(trimprefix(jsonencode(tostring(\g<0>)), "\\""), "\\"")}', literal(text))
