"""The checks that an apply runs against the live cluster.

They are provisioners, not the provider's health data source: that is read by every plan and destroy, which a node
that is down would then block. The scripts are constants, and take their values from the environment.
"""

from __future__ import annotations

from typing import Any

from ..terraform.templates import literal

VERSIONS = r"""
[ "$CREATED" = "$PLANNED" ] && exit 0
columns='{range .items[*]}{.metadata.name}={.metadata.annotations.extensions\.talos\.dev/schematic}'
columns="$columns"' {.status.nodeInfo.kubeletVersion} {.status.nodeInfo.osImage}{"\n"}{end}'
if ! running=$(kubectl --kubeconfig "$CONFIG" --request-timeout=30s get nodes -l "$OURS" -o "jsonpath=$columns"); then
  echo "Cannot read what $CLUSTER runs. If $CONFIG is missing, run: homelab clusters kubeconfig $CLUSTER"
  echo "If the cluster never came up, destroy it and start again. Otherwise run: homelab clusters upgrade $CLUSTER"
  exit 1
fi
behind=$(echo "$running" | while read -r image versions; do
  node=${image%=*}
  case " $NODES " in *" $node "*) ;; *) continue ;; esac
  [ "$versions" = "$KUBERNETES Talos ($TALOS)" ] || echo "$node: $versions"
  case " $SCHEMATICS" in *" $image"*) ;; *) echo "$node: other extensions" ;; esac
done)
[ -z "$behind" ] && exit 0
echo "$behind"
echo "$CLUSTER does not yet run Talos $TALOS and Kubernetes $KUBERNETES with the extensions that it should have."
echo "Its configuration was left as it is. Run: homelab clusters upgrade $CLUSTER"
exit 1
"""
"""Holds back a configuration for new versions or extensions until the nodes have been upgraded.

Before 1.8, Talos does not report its schematic. The empty text then matches any.
"""

READY = r"""
command -v kubectl >/dev/null || { echo "kubectl is needed to check $CLUSTER, and is not on PATH."; exit 1; }
k() { kubectl --kubeconfig "$CONFIG" --request-timeout=30s "$@"; }
check() {
  k get --raw /readyz &&
    k delete nodes -l "$GONE" --wait=false &&
    k get nodes $NODES -o name &&
    { [ -z "$CONDITION" ] || k wait nodes $NODES --for "condition=$CONDITION" --timeout=0; }
}
deadline=$(($(date +%s) + TIMEOUT))
until failure=$(check 2>&1 >/dev/null); do
  if [ "$(date +%s)" -ge "$deadline" ]; then
    echo "$failure"
    echo "$CLUSTER is not healthy after $TIMEOUT seconds. Look at it with 'talosctl health', then apply again."
    exit 1
  fi
  sleep 3
done
"""
"""Waits for the API, removes the Node objects of nodes that have left, and waits for every node that is wanted."""

REBOOT = r"""
[ "$MODE" = staged ] || exit 0
echo "$NODE keeps its new configuration for its next boot. Run: homelab clusters upgrade $CLUSTER"
exit 1
"""
"""Fails the apply, and each one after it, until the nodes have been rebooted in turn."""


def provisioner(script: str, environment: dict[str, str]) -> list[dict[str, Any]]:
    """Return the `provisioner` argument that runs a script. The values of `environment` are templates."""
    run = {"interpreter": ["sh", "-c"], "command": literal(script.lstrip()), "environment": environment, "quiet": True}
    return [{"local-exec": run}]
