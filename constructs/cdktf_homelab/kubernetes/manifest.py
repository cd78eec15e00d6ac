"""Custom resources, and the gate that waits for one to become ready."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import declare, depend, report
from ..objects.kinds import is_cluster_wide
from ..terraform.documents import Json
from ..terraform.templates import literal, literal_tree
from .base import KubernetesObject, ObjectOptions

_STORE_HINT = "The secret store may be sealed, or may lack a key. Unseal it or add the key, then deploy again."

# Everything variable arrives in the environment, so no user text reaches the shell line.
_WAIT = """\
command -v kubectl >/dev/null || { echo "kubectl is needed to wait for $OBJECT. Install it." >&2; exit 1; }
k() { kubectl --context="$CONTEXT" --namespace="$NAMESPACE" "$@"; }
left=$TIMEOUT
while [ "$left" -gt 0 ]; do
  step=$((left < 10 ? left : 10)); left=$((left - step))
  k wait "$OBJECT" --for="condition=$CONDITION" --timeout="$step"s 2>/dev/null && exit 0
  [ -z "$NUDGE" ] || k annotate --overwrite "$OBJECT" "$NUDGE=$(date +%s)" >/dev/null 2>&1
done
why=$(k get "$OBJECT" -o 'jsonpath={.status.conditions[*].message}')
echo "$OBJECT is not $CONDITION after $TIMEOUT s: $why. $HINT The retry destroys nothing." >&2
exit 1
"""


def declare_manifest(
    owner: KubernetesObject, api_version: str, kind: str, fields: Json, *, namespaced: bool = True
) -> None:
    """Declare the main resource of ``owner`` as a ``kubernetes_manifest``. ``fields`` holds templates."""
    metadata = owner._metadata(namespaced=namespaced)
    manifest = {"apiVersion": literal(api_version), "kind": literal(kind), "metadata": metadata, **fields}
    # Without force_conflicts, an apply cannot repair a field that someone has patched by hand.
    body = {"manifest": manifest, "field_manager": {"force_conflicts": True}}
    owner._declare("kubernetes_manifest", body, prefix=f"{kind.lower()}_", namespaced=namespaced)


def declare_gate(owner: KubernetesObject, condition: str, timeout: int) -> None:
    """Hold back whatever depends on the manifest of ``owner`` until it has ``condition``.

    The provider's own ``wait`` taints the object on a timeout, and the retry then deletes it. A timeout here taints
    only the gate, which stands for nothing on the cluster.
    """
    block, site = owner._block, owner._site
    kind, group = block.body["manifest"]["kind"], block.body["manifest"]["apiVersion"].rpartition("/")[0]
    owner._at_least(1, timeout=timeout)
    environment = {
        **block.stack.kubectl_environment(site),
        "NAMESPACE": literal(owner.namespace),
        "OBJECT": f"{'.'.join(filter(None, (kind.lower(), group)))}/{literal(owner.name)}",
        "CONDITION": literal(condition),
        "TIMEOUT": str(timeout),
        # After failures External Secrets waits up to seven minutes to try again, unless the object changes.
        "NUDGE": "force-sync" if group == "external-secrets.io" else "",
        "HINT": _STORE_HINT if group == "external-secrets.io" else "Mend the cause, then deploy again.",
    }
    body = {
        "provisioner": [{"local-exec": {"command": _WAIT, "environment": environment, "quiet": True}}],
        "lifecycle": {"replace_triggered_by": [block.address]},
        # That misses an object that is made anew, as on a rebuilt cluster. This is null while the object exists, and
        # unknown in the plan that creates it, which is enough to replace the gate.
        "triggers_replace": f'${{one([for sum in [sha1(jsonencode({block.address}.object))] : sum if sum == ""])}}',
    }
    depend(declare(owner, "terraform_data", f"ready_{block.name}", body, provider=None), [block])


class Manifest(KubernetesObject):
    """Any object that has no construct of its own, usually a custom resource.

    Its CRD must exist at plan time, so it cannot be in the stack that installs the CRD. Its Terraform address is
    ``kubernetes_manifest.<kind>_<name>``.

    Args:
        scope: The stack, or a construct in it.
        name: The object's name.
        api_version: Its ``apiVersion``.
        kind: Its ``kind``.
        spec: Its ``spec``, with Kubernetes' own key names. A construct in it becomes its name and a dependency.
        fields: Other top-level fields, in the same form.
        cluster_scoped: Whether the kind has no namespace. By default, true for kinds named ``Cluster...`` and for
            Kubernetes' own cluster-wide kinds.
        wait_for: A condition, such as ``Ready``, that it must have before its dependents are applied.
        timeout: Seconds to wait for that condition.
    """

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        api_version: str,
        kind: str,
        spec: Mapping[str, Any] | None = None,
        fields: Mapping[str, Any] | None = None,
        cluster_scoped: bool | None = None,
        wait_for: str | None = None,
        timeout: int = 120,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options, kind)
        if not (api_version and kind):
            report(self, f"api_version is {api_version!r} and kind is {kind!r}", "Give both, as its YAML would.")
        if spec is not None and "spec" in (fields or {}):
            report(self, "both spec and fields set 'spec'", "Keep one of them.")
        content = {**(fields or {}), **({} if spec is None else {"spec": spec})}
        for reserved in ("apiVersion", "kind", "metadata", "status"):
            if content.pop(reserved, None) is not None:
                report(self, f"fields sets {reserved!r}", "Use name, api_version, kind, labels and annotations.")
        if cluster_scoped is None:
            cluster_scoped = is_cluster_wide(api_version, kind)
        plain = {key: _without_nulls(self._with_names(value, key)) for key, value in content.items()}
        declare_manifest(self, api_version, kind, literal_tree(plain), namespaced=not cluster_scoped)
        if wait_for:
            declare_gate(self, wait_for, timeout)


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value] if isinstance(value, list) else value
