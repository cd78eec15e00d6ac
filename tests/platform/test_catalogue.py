"""The typed services, apart from Longhorn. test_charts.py checks their values against the charts."""

import json

import pytest

from cdktf_homelab import (
    AppStack,
    ArgoCd,
    Autoresize,
    BackupSchedule,
    Capability,
    CertManager,
    Cilium,
    CrowdSec,
    Deployment,
    ExternalDns,
    ExternalSecretsOperator,
    ForwardAuth,
    FromStore,
    Kyverno,
    NetBirdIngress,
    NfsDriver,
    NfsVolume,
    OpenBao,
    Reloader,
    Site,
    SynthError,
    Traefik,
    Velero,
    VolumeAutoresizer,
    VolumeClaim,
)
from cdktf_homelab.platform.backup_watch import longest_gap
from stacks import clusters
from tests.platform.helpers import KEY, STORE, bucket, build, build_app, example, refusal


def sign_in(site, **options):
    secrets = {"client_id": "home", "client_secret": KEY, "cookie_secret": KEY}
    return ForwardAuth(
        site, **({"issuer_url": "https://id.example.net/", "allow": ["a@example.com"]} | secrets | options)
    )


def velero(site, *schedules, **options):
    return Velero(site, **({"targets": {"main": bucket()}, "schedules": schedules} | options))


def test_an_app_comes_after_each_service_that_it_uses_and_no_other():
    def fill(site):
        app = AppStack(site, "app")
        mounts = {
            "/a": VolumeClaim(app, "a", size="1Gi", autoresize=Autoresize(limit="5Gi")),
            "/b": NfsVolume(app, "b", server="nas.example.com", path="/b"),
        }
        notes = {"reloader.stakater.com/auto": "true"}
        Deployment(app, "web", image="web:1", port=80, mounts=mounts, annotations=notes).expose(host="web")
        for service in (Cilium, Kyverno, Reloader, NfsDriver, VolumeAutoresizer, CertManager, sign_in):
            service(site)
        CrowdSec(site, traefik=Traefik(site), bouncer_key=KEY)

    assert build(fill, middlewares=["traefik/crowdsec", "traefik/rate-limit"]).after("app") == {
        *("cilium", "kyverno-policies", "reloader", "csi-driver-nfs", "pvc-autoresizer"),
        *("traefik", "traefik-middlewares", "crowdsec-bouncer", "forward-auth"),
    }


def test_the_pool_takes_addresses_in_three_forms():
    built = build(lambda site: Cilium(site, addresses=["192.0.2.9", "192.0.2.16/28", "192.0.2.40 - 192.0.2.49"]))
    assert built.manifests("cilium-pool", "CiliumLoadBalancerIPPool")["default"]["spec"]["blocks"] == [
        {"start": "192.0.2.9", "stop": "192.0.2.9"},
        {"cidr": "192.0.2.16/28"},
        {"start": "192.0.2.40", "stop": "192.0.2.49"},
    ]
    assert built.values("cilium")["l2announcements"] == {"enabled": True}


def test_the_issuer_comes_after_its_token_and_the_certificate_after_the_issuer():
    built = build(
        lambda site: Traefik(site, issuer=CertManager(site, email="a@example.com", dns_token=KEY, staging=True))
    )
    issuer = built.resources("cert-manager-issuer", "kubernetes_manifest")["clusterissuer_letsencrypt"]
    assert "kubernetes_secret_v1.dns-token" in issuer["depends_on"]
    assert "acme-staging" in issuer["manifest"]["spec"]["acme"]["server"]
    assert "cert-manager-issuer" in built.after("traefik-certificate")
    certificate = built.manifests("traefik-certificate", "Certificate")["wildcard"]["spec"]
    assert certificate["dnsNames"] == ["example.com", "*.example.com", "*.internal.example.com"]
    store = built.manifests("traefik-certificate", "TLSStore")["default"]["spec"]
    assert store["defaultCertificate"]["secretName"] == certificate["secretName"]


def test_an_added_middleware_can_be_used_by_routes():
    def fill(site):
        assert Traefik(site).add_middleware("gzip", spec={"compress": {}}) == "traefik/gzip"
        Deployment(AppStack(site, "app"), "web", image="web:1", port=80).expose(host="web", public=True)

    built = build(fill, middlewares=["traefik/gzip"])
    assert built.manifests("traefik-middlewares", "Middleware")["gzip"]["spec"] == {"compress": {}}
    assert "traefik-middlewares" in built.after("app")


def test_the_sign_in_lets_in_only_who_is_listed_and_does_not_guard_itself():
    built = build(lambda site: (Traefik(site), sign_in(site, allow=["a@example.com", "@example.org"])))
    values = built.values("forward-auth")
    assert values["config"]["emailDomains"] == ["example.org"]
    assert values["authenticatedEmailsFile"]["restricted_access"] == "a@example.com"
    assert values["extraArgs"]["oidc-issuer-url"] == "https://id.example.net/"  # Tokens must match it to the letter.
    assert example().values("forward-auth")["config"]["emailDomains"] == []
    assert "forward-auth@" not in json.dumps(built.resources("forward-auth", "kubernetes_ingress_v1"))


def test_crowdsec_gives_traefik_its_plugin_and_a_copy_of_the_key():
    built = example()
    assert "crowdsec" in built.values("traefik")["experimental"]["localPlugins"]
    own, copy = (built.manifests(stack, "ExternalSecret") for stack in ("crowdsec", "crowdsec-bouncer"))
    assert own.keys() == {"crowdsec-bouncer-key", "crowdsec-edge-bouncer-key"}
    assert copy["crowdsec-bouncer-key"]["metadata"]["namespace"] == "traefik"
    assert copy["crowdsec-bouncer-key"]["spec"] == own["crowdsec-bouncer-key"]["spec"]


def test_a_crowdsec_agent_keeps_its_downloads_when_its_pod_is_replaced():
    agent = example().values("crowdsec")["agent"]
    on_node = {volume["name"]: volume["hostPath"]["path"] for volume in agent["extraVolumes"]}
    assert {mount["mountPath"]: on_node[mount["name"]] for mount in agent["extraVolumeMounts"]} == {
        "/etc/crowdsec/hub": "/var/lib/crowdsec-agent/hub",
        "/var/lib/crowdsec/data": "/var/lib/crowdsec-agent/data",
    }


def test_netbird_rolls_one_peer_at_a_time_after_its_key_is_ready():
    peers = example().resources("netbird-ingress", "kubernetes_daemon_set_v1")["netbird-ingress"]
    assert str(peers["spec"]["strategy"]["rolling_update"]["max_unavailable"]) == "1"
    assert peers["spec"]["min_ready_seconds"] == 45
    assert peers["timeouts"]["update"] in ("600s", "10m")
    assert "terraform_data.ready_externalsecret_netbird-ingress-setup-key" in peers["depends_on"]


def test_openbao_cannot_be_dropped_with_its_volume(project):
    def program(body):
        site = "site = Site(app, 'home', kubeconfig='kubeconfig')"
        return f"from cdktf import App\nfrom cdktf_homelab import *\napp = App()\n{site}\n{body}\napp.synth()"

    folder = project(program("OpenBao(site)"))
    folder.synth()
    folder.write(program("Reloader(site)"))
    result = folder.synth(check=False)
    assert result.returncode == 1
    assert "helm_release.openbao" in result.stderr


def test_a_store_elsewhere_needs_no_openbao():
    built = build(lambda site: ExternalSecretsOperator(site, server="vault.example.net:8200"), secret_store="vault")
    store = built.manifests("external-secrets-store", "ClusterSecretStore")["vault"]
    assert store["spec"]["provider"]["vault"]["server"] == "https://vault.example.net:8200"
    assert built.after("external-secrets-store") == {"external-secrets"}


def test_external_dns_also_covers_an_internal_domain_of_its_own():
    built = build(lambda site: ExternalDns(site, provider="cloudflare", token=KEY), internal_domain="home.arpa")
    assert built.values("external-dns")["domainFilters"] == ["example.com", "home.arpa"]


def test_each_velero_target_has_its_own_credentials_file():
    built = example()
    locations = built.values("velero")["configuration"]["backupStorageLocation"]
    assert [(place["credential"]["name"], place.get("default")) for place in locations] == [
        ("cloud-credentials", True),
        ("cloud-credentials-offsite", None),
    ]
    offsite = built.resources("velero", "kubernetes_secret_v1")["cloud-credentials-offsite"]["data"]["cloud"]
    assert offsite.splitlines() == [
        "[default]",
        "aws_access_key_id=${var.velero_offsite_access_key}",
        "aws_secret_access_key=${var.velero_offsite_secret_key}",
    ]
    assert built.manifests("velero-schedules", "Schedule")["weekly"]["spec"]["template"]["storageLocation"] == "offsite"
    assert "backup-verify" in built.manifests("velero-schedules", "ExternalSecret")


@pytest.mark.parametrize(
    ("schedule", "hours"),
    [("*/5 * * * *", 24), ("0 0 * * *", 24), ("0 3 * * 1-5", 72), ("0 4 * * 0", 168), ("0 0 1 * *", 31 * 24)],
)
def test_a_backup_is_overdue_only_after_the_longest_gap_of_its_schedule(schedule, hours):
    assert longest_gap(schedule) == hours


def in_pool(site, **options):
    return Cilium(site, addresses=["192.0.2.200-192.0.2.219"]), Traefik(site, **options)


def daily(**options):
    return BackupSchedule("daily", **({"schedule": "0 3 * * *"} | options))


@pytest.mark.parametrize(
    ("fill", "message"),
    [
        (lambda site: Cilium(site, addresses=["192.0.2.9-192.0.2.1"]), "'192.0.2.9-192.0.2.1' are not valid"),
        (lambda site: Cilium(site, addresses=["192.0.2.9-"]), "'192.0.2.9-' are not valid"),
        (lambda site: Cilium(site, addresses=["192.0.2.9-::1"]), "are not valid"),
        (lambda site: Cilium(site, addresses=["192.0.2.9/24"]), "'192.0.2.9/24' are not valid"),
        (lambda site: Cilium(site, addresses=["192.0.2.0/24", "192.0.2.9"]), "overlap '192.0.2.0/24'"),
        (lambda site: Cilium(site, addresses="192.0.2.9"), "Pass a list"),
        (lambda site: Cilium(site, api_server="https://kube:6443"), "Write it as 'host:port'"),
        (lambda site: in_pool(site, address="192.0.2.9"), "Choose one in 192.0.2.200-192.0.2.219"),
        (lambda site: in_pool(site, address="traefik"), "address is 'traefik'"),
        (
            lambda site: in_pool(site, address="192.0.2.200", internal_address="192.0.2.200", internal_users=KEY),
            "both load balancers ask for 192.0.2.200",
        ),
        (lambda site: Traefik(site, issuer=CertManager(site)), "needs cluster issuer letsencrypt"),
        (lambda site: Traefik(site, internal_users="admin:hunter2"), "Pass a SecretValue or a FromStore"),
        (lambda site: (Traefik(site), Traefik(site, "second", namespace="second")), "provided by two stacks"),
        (lambda site: CertManager(site, email="a@example.com"), "cannot answer DNS challenges"),
        (lambda site: CertManager(site, email="admin", dns_token=KEY), "email is 'admin'"),
        (lambda site: CertManager(site, dns_token=KEY), "no email"),
        (lambda site: sign_in(site), "needs ingress class traefik"),
        (lambda site: sign_in(site, allow=[]), "nobody could sign in"),
        (lambda site: sign_in(site, allow=["*"]), "allow holds '*'"),
        (lambda site: Kyverno(site, ndots=16), "ndots is 16"),
        (lambda site: OpenBao(site, storage_class="fast"), "needs storage class fast"),
        (lambda site: OpenBao(site, size="2"), "size is '2'"),
        (lambda site: ExternalDns(site, provider="unifi", token=KEY), "no url for the UniFi console"),
        (lambda site: ExternalDns(site, provider="unify", token=KEY), "Did you mean 'unifi'?"),
        (lambda site: ExternalDns(site, provider="cloudflare", token=KEY, target="https://a"), "target is"),
        (lambda site: NetBirdIngress(site, setup_key=FromStore("netbird")), "not a single value"),
        (lambda site: velero(site, targets={}), "targets is empty"),
        (lambda site: velero(site, daily(target="mian")), "Did you mean 'main'?"),
        (lambda site: velero(site, daily(schedule="0 3 * *")), "it has 4 fields"),
        (lambda site: velero(site, daily(keep_days=0)), "keep_days is 0"),
        (lambda site: velero(site, daily(schedule="0 3 1 * *")), "expires before the next, 31 days later"),
        (lambda site: velero(site, daily(namespaces=["wiki,blog"])), "the namespace 'wiki,blog' is not valid"),
        (lambda site: sign_in(site, host="auth.example.net"), "is outside example.com"),
        (lambda site: velero(site, daily(), daily()), "already taken"),
        (lambda site: velero(site, heartbeat=KEY), "no backups to verify"),
    ],
)
def test_bad_input(fill, message):
    assert message in refusal(fill, existing=STORE)


def test_what_needs_a_domain_says_so():
    def fill(site):
        Traefik(site, issuer="acme")
        sign_in(site)
        ExternalDns(site, provider="cloudflare", token=KEY)

    assert refusal(fill, domain=None, existing=[Capability.cluster_issuer("acme")]).count("needs a domain") == 3


def on_new_cluster(fill):
    return build_app(lambda app: fill(Site(app, "home", domain="example.com", cluster=clusters.build(app))))


@pytest.mark.parametrize("fill", [Traefik, lambda site: ArgoCd(site, host="argocd")])
def test_a_load_balancer_that_nothing_would_give_an_address_is_refused(fill):
    with pytest.raises(SynthError, match="needs service load-balancer, which no stack"):
        on_new_cluster(lambda site: (Cilium(site), fill(site)))
    on_new_cluster(lambda site: (Cilium(site, addresses=["10.80.0.224/28"]), fill(site)))


def test_another_type_of_service_needs_no_load_balancer():
    on_new_cluster(lambda site: Traefik(site, values={"service": {"spec": {"type": "NodePort"}}}))


@pytest.mark.parametrize(
    ("addresses", "owner"),
    [("10.80.0.0/24", "the gateway"), ("10.80.0.10", "the VIP of home"), ("10.80.0.34-10.80.0.99", "home-worker-2")],
)
def test_the_pool_cannot_hold_an_address_of_the_cluster(addresses, owner):
    with pytest.raises(SynthError, match=f"which is the address of {owner}"):
        on_new_cluster(lambda site: Cilium(site, addresses=["2001:db8::/120", addresses]))


@pytest.mark.parametrize("host", ["login", "login.example.com"])
def test_the_sign_in_takes_its_host_as_a_route_does(host):
    built = build(lambda site: (Traefik(site), sign_in(site, host=host)))
    assert built.values("forward-auth")["extraArgs"]["redirect-url"] == "https://login.example.com/oauth2/callback"
