"""The example site's platform services. Their order here does not matter: synth derives it."""

from dataclasses import dataclass

from cdktf_homelab import (
    BackupSchedule,
    BackupTarget,
    CertManager,
    Cilium,
    CrowdSec,
    ExternalDns,
    ExternalSecretsOperator,
    ForwardAuth,
    FromStore,
    Kyverno,
    Longhorn,
    MetricsServer,
    NetBirdIngress,
    NfsDriver,
    OpenBao,
    Reloader,
    SensitiveVariable,
    Site,
    SnapshotController,
    Traefik,
    Velero,
    VolumeAutoresizer,
)

from .apps import openclaw


@dataclass(frozen=True)
class Platform:
    """What apps take from the platform as objects. The rest they find through the site's settings."""

    storage: Longhorn
    """Its ``replicated``, ``local`` and ``volume`` are the storage classes."""
    traefik: Traefik
    """The ingress controller, for apps that add a middleware."""


def build(site: Site) -> Platform:
    """Add the platform to ``site``."""
    Cilium(site, version="1.19.6", addresses=["10.80.0.224-10.80.0.250"])
    Kyverno(site, version="3.9.0")
    MetricsServer(site, version="3.13.1")
    Reloader(site, version="2.2.16")
    storage = _storage(site)
    _secret_store(site, storage)
    traefik = _ingress(site, storage)
    _dns(site)
    _backups(site)
    return Platform(storage, traefik)


def _secret_store(site: Site, storage: Longhorn) -> None:
    """Every entry comes from the secrets file: FromStore("unifi", "api-key") is the secret store_unifi_api_key."""
    server = OpenBao(
        site,
        version="0.29.2",
        storage_class=storage.replicated,
        unseal_key=SensitiveVariable("openbao_unseal_key", description="Any long random string"),
        fill=True,
        properties=openclaw.STORE_PROPERTIES,
    )
    ExternalSecretsOperator(site, version="2.9.0", server=server)


def _storage(site: Site) -> Longhorn:
    SnapshotController(site, version="5.2.0")
    NfsDriver(site, version="4.13.4")
    VolumeAutoresizer(site, version="0.19.0")
    # OpenBao lives on Longhorn, so Longhorn's secrets cannot come from it.
    return Longhorn(
        site,
        version="1.10.2",
        key=SensitiveVariable("longhorn_key", description="The passphrase of every Longhorn volume"),
        replicas=2,
        volume_replicas=2,
        taints=["node-role.kubernetes.io/storage:NoSchedule"],
        backup=BackupTarget(
            endpoint="s3.example.net",
            bucket="homelab-volumes",
            access_key=SensitiveVariable("longhorn_backup_access_key"),
            secret_key=SensitiveVariable("longhorn_backup_secret_key"),
        ),
        verify_schedule="0 8 * * *",
        heartbeat=FromStore("longhorn", "heartbeat-url"),
        ui=True,
    )


def _ingress(site: Site, storage: Longhorn) -> Traefik:
    certificates = CertManager(
        site, version="v1.21.1", email="admin@example.com", dns_token=FromStore("cloudflare", "api-token")
    )
    traefik = Traefik(
        site,
        version="41.3.0",
        address="10.80.0.224",
        issuer=certificates,
        internal_users=FromStore("traefik", "htpasswd"),
        internal_address="10.80.0.225",
        trusted_proxies=["cloudflare"],
    )
    ForwardAuth(
        site,
        version="10.7.0",
        issuer_url="https://id.example.net",
        client_id="homelab",
        client_secret=FromStore("forward-auth", "client-secret"),
        cookie_secret=FromStore("forward-auth", "cookie-secret"),
        allow=["admin@example.com"],
        dns="proxied",
        traefik=traefik,
    )
    CrowdSec(
        site,
        version="0.24.0",
        traefik=traefik,
        bouncer_key=FromStore("crowdsec", "bouncer-key"),
        edge_bouncer_key=FromStore("crowdsec", "edge-bouncer-key"),
        storage_class=storage.replicated,
    )
    NetBirdIngress(site, image="netbirdio/netbird:0.77.1", setup_key=FromStore("netbird", "setup-key"))
    return traefik


def _dns(site: Site) -> None:
    """At home a name leads straight to Traefik. From outside it leads to the router, which forwards port 443."""
    ExternalDns(
        site, version="1.21.1", provider="unifi", url="https://unifi.example.net", token=FromStore("unifi", "api-key")
    )
    ExternalDns(
        site,
        "external-dns-public",
        version="1.21.1",
        provider="cloudflare",
        token=FromStore("cloudflare", "api-token"),
        target="home.example.net",
    )


def _backups(site: Site) -> None:
    """A restore needs these secrets before the store is back, so they do not come from it."""

    def bucket(endpoint: str, name: str) -> BackupTarget:
        return BackupTarget(
            endpoint=endpoint,
            bucket="homelab-cluster",
            access_key=SensitiveVariable(f"{name}_access_key"),
            secret_key=SensitiveVariable(f"{name}_secret_key"),
        )

    Velero(
        site,
        version="12.1.0",
        targets={"default": bucket("s3.example.net", "velero"), "offsite": bucket("s3.example.org", "velero_offsite")},
        schedules=[
            BackupSchedule("daily", schedule="0 3 * * *", secrets=False),
            BackupSchedule("weekly", schedule="0 4 * * 0", keep_days=90, target="offsite", secrets=False),
        ],
        password=SensitiveVariable("velero_password", description="Encrypts the backups of volumes"),
        heartbeat=FromStore("velero", "heartbeat-url"),
    )
