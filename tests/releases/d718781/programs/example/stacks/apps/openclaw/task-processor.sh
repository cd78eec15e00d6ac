# Hands each open Forgejo issue to the agent when the bot has not had the last word, and posts its answer.
set -eu
node --input-type=module -e '
import { execFileSync } from "node:child_process";

const headers = { Authorization: `token ${process.env.FORGEJO_TOKEN}`, "Content-Type": "application/json" };
async function forgejo(path, body) {
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const reply = await fetch(`https://git.example.com/api/v1/repos/homelab/tasks${path}`, { headers, ...options });
  if (!reply.ok) throw new Error(`Forgejo answered ${reply.status} for ${path}`);
  return reply.json();
}

for (const issue of await forgejo("/issues?state=open&type=issues")) {
  const comments = await forgejo(`/issues/${issue.number}/comments`);
  if (comments.at(-1)?.user.login === "openclaw") continue;
  const task = [issue.title, issue.body, ...comments.map((comment) => comment.body)].join("\n\n");
  const command = ["openclaw.mjs", "agent", "--session-id", `issue-${issue.number}`, `--message=${task}`];
  const env = { ...process.env, OPENCLAW_GATEWAY_TOKEN: process.env.OPENCLAW_TOKEN };
  await forgejo(`/issues/${issue.number}/comments`, { body: execFileSync("node", command, { env, encoding: "utf8" }) });
}
'
