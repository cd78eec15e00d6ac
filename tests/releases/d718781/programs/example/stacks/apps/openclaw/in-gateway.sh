# Runs the script named by $1 inside the gateway's container.
set -eu
pod=$(kubectl get pods -l app.kubernetes.io/name=openclaw --field-selector=status.phase=Running -o name | head -n 1)
[ -n "${pod}" ] || { echo "The gateway is not running." >&2; exit 1; }
# Tokens travel on standard input: a command line would show in the API server's audit log.
{ export -p | grep -E '^export (FORGEJO|OPENCLAW)_TOKEN=' || true; cat "$1"; } | kubectl exec -i "${pod}" -c openclaw -- sh -s
