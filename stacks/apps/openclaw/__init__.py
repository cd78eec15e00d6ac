"""OpenClaw, an AI agent gateway, with its task webhook, its scheduled jobs and OpenLobster.

The secret store needs two entries: ``openclaw``, with the properties named here and in openclaw.json.tmpl, and
``openclaw-tls``, with ``tls.crt`` and ``tls.key``. Routes without ``tls=`` get Traefik's wildcard certificate instead.
"""

from pathlib import Path

from cdktf_homelab import (
    Affinity,
    AppStack,
    Autoresize,
    ConfigMap,
    Container,
    CronJob,
    Dashboard,
    Deployment,
    ExternalSecret,
    FromStore,
    GeneratedPassword,
    Grant,
    Mount,
    NfsVolume,
    Probe,
    ServiceAccount,
    Site,
    StorageClass,
    VolumeClaim,
)

HERE = Path(__file__).parent
HOME = "/home/node/.openclaw"
BUSYBOX = "busybox:1.37"

STORE_PROPERTIES = {
    "openclaw": [
        *("anthropic_api_key", "brave_api_key", "forgejo_token", "forgejo_webhook_secret", "home_assistant_token"),
        *("llm_api_key", "memory_api_key", "nvidia_api_key", "openlobster_telegram_token", "openrouter_api_key"),
        *("slack_webhook_url", "telegram_bot_token", "uptime_kuma_password"),
    ],
    "openclaw-tls": ["tls.crt", "tls.key"],
}
"""What it needs in the entries of the store that it reads whole."""


class OpenClaw(AppStack):
    """The whole stack. Each method adds one part."""

    def __init__(self, site: Site, storage: StorageClass | str) -> None:
        labels = {"resource-governance/custom-limitrange": "true", "resource-governance/custom-quota": "true"}
        super().__init__(site, "openclaw", tier="4-aux", labels=labels)
        self.storage = storage
        self.tls = ExternalSecret(self, "tls", extract="openclaw-tls", type="kubernetes.io/tls")
        self.secrets = ExternalSecret(self, "openclaw-secrets", extract="openclaw", refresh="15m")
        self.gateway_token = GeneratedPassword(self, "gateway-token", length=32)
        self.gateway()
        self.jobs()
        self.webhook()
        self.openlobster()

    def claim(self, name: str) -> VolumeClaim:
        growth = Autoresize(threshold="20%", increase="100%", limit="5Gi")  # Grows when under 20% is free.
        return VolumeClaim(self, name, size="1Gi", storage_class=self.storage, autoresize=growth)

    def gateway(self) -> None:
        secrets, home = self.secrets, self.claim("openclaw-home")
        tools = NfsVolume(self, "openclaw-tools", server="nas.example.com", path="/srv/openclaw/tools")
        workspace = NfsVolume(self, "openclaw-workspace", server="nas.example.com", path="/srv/openclaw/workspace")
        # External Secrets fills in the API keys on the cluster, so none of them enters Terraform state.
        template = {"openclaw.json": HERE / "openclaw.json.tmpl"}
        config = ExternalSecret(self, "openclaw-config", extract="openclaw", template=template, refresh="15m")
        ssh = ExternalSecret(self, "openclaw-ssh", keys={"id_ed25519": FromStore("openclaw", "ssh_key")})
        admin = Grant.cluster_admin(reason="The agent operates the whole cluster on its owner's behalf.")
        gateway = Deployment(
            self,
            "openclaw",
            image="ghcr.io/openclaw/openclaw:2026.2.26",
            command=["node", "openclaw.mjs", "gateway", "--allow-unconfigured", "--bind", "lan"],
            port=18789,
            cpu="100m",
            memory="2Gi",
            readiness=Probe.tcp(delay=30, period=10),
            service_account=ServiceAccount(self, "openclaw", grants=[admin]),
            pod_annotations={"reloader.stakater.com/search": "true"},
            reload=True,
            env={
                "NODE_OPTIONS": "--max-old-space-size=1536",
                "PATH": "/tools:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
                "PYTHONPATH": "/tools/python",
                "KUBECONFIG": f"{HOME}/kubeconfig",
                "GIT_CONFIG_GLOBAL": f"{HOME}/gitconfig",
                "HOME_ASSISTANT_URL": "https://home.example.com",
                "MEMORY_API_URL": "https://memory.example.com",
                "OPENCLAW_GATEWAY_TOKEN": self.gateway_token,
                "HOME_ASSISTANT_TOKEN": secrets["home_assistant_token"],
                "UPTIME_KUMA_PASSWORD": secrets["uptime_kuma_password"],
                "SLACK_WEBHOOK_URL": secrets["slack_webhook_url"],
                "MEMORY_API_KEY": secrets["memory_api_key"],
            },
            mounts={
                "/tools": tools,
                "/workspace": workspace,
                "/data": self.claim("openclaw-data"),
                "/ssh": Mount(ssh, mode=0o600),
                HOME: home,
            },
            init_containers=[
                Container(
                    "fix-workspace-perms",
                    image=BUSYBOX,
                    command=["chown", "1000:1000", "/workspace"],
                    mounts={"/workspace": workspace},
                ),
                Container(
                    "copy-config",
                    image=BUSYBOX,
                    command=["sh", "-c", f"cp /config/openclaw.json {HOME}/ && chown -R 1000:1000 {HOME}"],
                    mounts={"/config": config, HOME: home},
                ),
            ],
            sidecars=[
                Container(
                    "playwright-mcp",
                    image="mcr.microsoft.com/playwright/mcp:v0.0.68",
                    args=["--headless", "--browser", "chromium", "--no-sandbox", "--port", "3000"],
                    port=3000,
                    cpu="50m",
                    memory="256Mi",
                    memory_limit="512Mi",
                ),
                Container(
                    "modelrelay",
                    image="node:22-alpine",
                    command=["sh", "-c", (HERE / "modelrelay.sh").read_text()],
                    port=7352,
                    cpu="25m",
                    memory="128Mi",
                    memory_limit="256Mi",
                    env={
                        "NVIDIA_API_KEY": secrets["nvidia_api_key"],
                        "OPENROUTER_API_KEY": secrets["openrouter_api_key"],
                    },
                    mounts={"/tools": tools},
                ),
            ],
        )
        entry = Dashboard(name="OpenClaw", description="AI agent gateway", icon="openclaw.png", group="AI")
        gateway.expose(port=80, host="openclaw", dns="direct", tls=self.tls, dashboard=entry)

    def jobs(self) -> None:
        grants = [Grant(verbs=["get", "list"], resources=["pods"]), Grant(verbs=["create"], resources=["pods/exec"])]
        account = ServiceAccount(self, "openclaw-exec", grants=grants)
        files = ("in-gateway.sh", "cluster-healthcheck.sh", "task-processor.sh")
        scripts = ConfigMap(self, "job-scripts", data={file: HERE / file for file in files})
        for name, schedule, deadline in (
            ("cluster-healthcheck", "0 */8 * * *", 300),
            ("task-processor", "*/5 * * * *", 600),
        ):
            CronJob(
                self,
                name,
                image="alpine/kubectl:1.34.1",
                command=["sh", "/scripts/in-gateway.sh", f"/scripts/{name}.sh"],
                schedule=schedule,
                deadline=deadline,
                concurrency="Forbid",
                successful_history=3,
                failed_history=3,
                backoff=0,
                cpu="50m",
                memory="64Mi",
                service_account=account,
                mounts={"/scripts": scripts},
                env={"FORGEJO_TOKEN": self.secrets["forgejo_token"], "OPENCLAW_TOKEN": self.gateway_token}
                if name == "task-processor"
                else {},
            )

    def webhook(self) -> None:
        grant = Grant(verbs=["get", "list", "create"], resources=["jobs", "cronjobs"], api_group="batch")
        webhook = Deployment(
            self,
            "task-webhook",
            container_name="webhook",
            image="python:3.13-alpine",
            command=["python", "/app/webhook.py"],
            port=8080,
            cpu="5m",
            memory="64Mi",
            service_account=ServiceAccount(self, "task-webhook", grants=[grant]),
            env={"WEBHOOK_SECRET": self.secrets["forgejo_webhook_secret"], "BOT_USER": "openclaw"},
            mounts={"/app": ConfigMap(self, "task-webhook", data={"webhook.py": HERE / "webhook.py"})},
            reload=True,
        )
        webhook.expose(port=80, host="task-webhook", public=True, tls=self.tls)  # The script checks each signature.

    def openlobster(self) -> None:
        lobster = Deployment(
            self,
            "openlobster",
            image="ghcr.io/neirth/openlobster/openlobster:latest",
            replicas=0,
            port=8080,
            cpu="10m",
            memory="64Mi",
            memory_limit="256Mi",
            affinity=[Affinity.avoid_nodes("k8s-node4")],
            env={
                "OPENLOBSTER_GRAPHQL_AUTH_TOKEN": GeneratedPassword(self, "openlobster-token"),
                "OPENLOBSTER_PROVIDERS_ANTHROPIC_API_KEY": self.secrets["anthropic_api_key"],
                "OPENLOBSTER_CHANNELS_TELEGRAM_TOKEN": self.secrets["openlobster_telegram_token"],
                "OPENLOBSTER_DATABASE_DRIVER": "sqlite",
                "OPENLOBSTER_DATABASE_DSN": "/app/data/openlobster.db",
            },
            mounts={"/app/data": self.claim("openlobster-data")},
            reload=True,
        )
        lobster.expose(port=80, host="openlobster", dns="proxied", tls=self.tls)
