"""What the platform does so that a site comes back by itself."""

from cdktf_homelab import (
    AppStack,
    ArgoCd,
    BackupSchedule,
    CrowdSec,
    Deployment,
    ExternalSecret,
    ExternalSecretsOperator,
    ForwardAuth,
    FromStore,
    OpenBao,
    Traefik,
    Velero,
)
from tests.platform.helpers import KEY, STORE, bucket, build, example, refusal


def store(site, **options):
    ExternalSecretsOperator(site, server=OpenBao(site, **options))
    shop = AppStack(site, "shop")
    ExternalSecret(shop, "keys", keys={"a": FromStore("shop", "api-key"), "b": FromStore("mail", "password")})
    ExternalSecret(shop, "whole", extract="blog")
    return shop


def test_the_store_is_filled_with_what_the_site_reads_before_anything_reads_it():
    built = build(lambda site: store(site, unseal_key=KEY, fill=True))
    assert built.documents["openbao-entries"]["variable"].keys() == {"store_mail_password", "store_shop_api_key"}
    assert "openbao-entries" in built.earlier("shop")
    assert "the entry 'blog' is only read whole" in built.warnings

    chosen = build(lambda site: store(site, unseal_key=KEY, fill=["shop"], properties={"blog": ["token"]}))
    assert chosen.documents["openbao-entries"]["variable"].keys() == {"store_blog_token", "store_shop_api_key"}


def test_a_store_that_cannot_be_filled_is_refused():
    assert "Pass unseal_key= too" in refusal(lambda site: store(site, fill=True))
    assert "Did you mean 'shop'?" in refusal(lambda site: store(site, unseal_key=KEY, fill=["shops"]))
    alike = {"shop": ["api_key"]}
    assert "both be the secret" in refusal(lambda site: store(site, unseal_key=KEY, fill=True, properties=alike))


def test_an_older_server_keeps_its_files_and_is_warned_before_it_outgrows_them():
    assert "standalone" not in build(OpenBao).values("openbao")["server"]
    assert "from version 2.7 on" in build(lambda site: OpenBao(site, version="0.30.0")).warnings
    on_raft = build(lambda site: OpenBao(site, version="0.30.0", raft=True))
    assert 'storage "raft"' in on_raft.values("openbao")["server"]["standalone"]["config"]
    assert (on_raft.warnings, on_raft.release("openbao")["wait"]) == ("", False)


def test_other_load_balancers_come_after_a_traefik_with_a_fixed_address():
    def fill(site, **address):
        ArgoCd(site, host="argocd")
        Traefik(site, **address)

    assert "traefik" in build(lambda site: fill(site, address="192.0.2.200")).after("argocd")
    assert "traefik" not in build(fill).after("argocd")


def test_the_sign_in_and_traefik_warn_of_what_they_cannot_protect():
    def fill(site):
        Traefik(site)
        client = {"client_id": "a", "client_secret": KEY, "cookie_secret": KEY, "allow": ["@example.com"]}
        ForwardAuth(site, issuer_url="id.example.net", **client)
        stack = AppStack(site, "apps")
        Deployment(stack, "a", image="example/a:1.0", ports=[80]).expose(host="a.example.org")
        Deployment(stack, "b", image="example/b:1.0", ports=[80]).expose(host="b", public=True, dns="proxied")

    warnings = build(fill).warnings
    assert "nobody can sign in to a.example.org" in warnings
    assert "the public route b.example.com is sent the session cookie" in warnings
    assert "b.example.com is behind Cloudflare's proxy" in warnings
    assert "trusted_proxies holds 'cloudfare'" in refusal(lambda site: Traefik(site, trusted_proxies=["cloudfare"]))


def test_crowdsec_trusts_traefiks_proxies_and_keeps_the_users_containers():
    def fill(site):
        own = {"deployment": {"initContainers": [{"name": "own"}]}}
        CrowdSec(site, traefik=Traefik(site, trusted_proxies=["192.0.2.9"], values=own), bouncer_key=KEY)

    built = build(fill)
    assert [item["name"] for item in built.values("traefik")["deployment"]["initContainers"]] == [
        "own",
        "fetch-crowdsec-plugin",
    ]
    plugin = built.manifests("crowdsec-bouncer", "Middleware")["crowdsec"]["spec"]["plugin"]["crowdsec"]
    assert plugin["forwardedHeadersTrustedIPs"] == ["192.0.2.9/32"]


def test_a_crowdsec_agent_with_a_volume_of_the_users_gets_none_of_ours():
    own = {"agent": {"persistentVolume": {"config": {"enabled": True}}}}
    built = build(lambda site: CrowdSec(site, traefik=Traefik(site), bouncer_key=KEY, values=own))
    assert not built.values("crowdsec")["agent"].keys() & {"extraVolumes", "extraVolumeMounts"}


def test_velero_warns_until_it_copies_no_secret_and_has_a_password():
    def fill(site):
        target = bucket(access_key=FromStore("velero", "id"), secret_key=FromStore("velero", "key"))
        Velero(site, targets={"default": target}, schedules=[BackupSchedule("daily", schedule="0 3 * * *")])

    built = build(fill, existing=STORE)
    assert "copies every Secret into the bucket unencrypted" in built.warnings
    assert "default password" in built.warnings
    assert built.manifests("velero", "ExternalSecret")["cloud-credentials"]["spec"]["target"]["template"]["data"] == {
        "cloud": "[default]\naws_access_key_id={{ .value0 }}\naws_secret_access_key={{ .value1 }}\n"
    }
    for schedule in example().manifests("velero-schedules", "Schedule").values():
        assert schedule["spec"]["template"]["excludedResources"] == ["secrets"]
    password = example().resources("velero", "kubernetes_secret_v1")["velero-repo-credentials"]
    assert (list(password["data"]), password["immutable"]) == (["repository-password"], True)


def test_longhorn_backs_up_detached_volumes_and_binds_local_ones_late():
    assert example().values("longhorn")["defaultSettings"]["allowRecurringJobWhileVolumeDetached"] is True
    classes = example().resources("longhorn", "kubernetes_storage_class_v1")
    late = [name for name, body in classes.items() if body["volume_binding_mode"] == "WaitForFirstConsumer"]
    assert late == ["longhorn-crypto-local"]
