# Reports nodes and pods that are not healthy to Slack. Needs kubectl on the /tools volume.
set -eu
nodes=$(kubectl get nodes --no-headers)
pods=$(kubectl get pods -A --no-headers --field-selector=status.phase!=Running,status.phase!=Succeeded)
REPORT=$(printf '%s\n%s' "$(echo "${nodes}" | awk '$2 != "Ready"')" "${pods}" | sed '/^$/d')
[ -n "${REPORT}" ] || { echo "All nodes and pods are healthy."; exit 0; }
export REPORT
node -e '
const body = JSON.stringify({ text: `Cluster health:\n${process.env.REPORT}` });
fetch(process.env.SLACK_WEBHOOK_URL, { method: "POST", body }).then((reply) => process.exit(reply.ok ? 0 : 1));
'
