"""DNS records for routes."""

from __future__ import annotations

from typing import Literal, Unpack

from ..core.arguments import checked
from ..core.component import check_url, report
from ..core.site import Site
from ..kubernetes.external_secret import FromStore
from ..model.capabilities import Capability
from ..model.program import Participant
from ..model.secrets import SecretValue
from ..objects.kinds import GATEWAY_API
from ..syntax.names import DNS_SUBDOMAIN
from ..syntax.urls import is_ip_address, with_scheme
from ..terraform.documents import Json
from .catalogue import CatalogueService, Chart, ChartOptions
from .secrets import secret_env

_UNIFI_WEBHOOK = {"repository": "ghcr.io/kashalls/external-dns-unifi-webhook", "tag": "v0.8.2"}


class ExternalDns(CatalogueService, Participant):
    """external-dns, which keeps a record for each route under the site's domain that asks for one.

    It deletes only records that it made. Use one for each DNS provider.

    Args:
        scope: The site.
        name: The name of its stack, and by default of its namespace.
        provider: Where the records are kept.
        token: UniFi's API key, or Cloudflare's API token.
        url: For UniFi: the console's address.
        verify_tls: For UniFi: check the console's certificate. One that it signed itself fails the check.
        target: The address or host that all of its records point at, such as the home's public address.
    """

    _chart = Chart("external-dns", "1.21.1", "https://kubernetes-sigs.github.io/external-dns", "external-dns")

    @checked
    def __init__(
        self,
        scope: Site,
        name: str = "external-dns",
        *,
        provider: Literal["unifi", "cloudflare"],
        token: SecretValue | FromStore,
        url: str | None = None,
        verify_tls: bool = True,
        target: str | None = None,
        **options: Unpack[ChartOptions],
    ) -> None:
        site, secret = scope._model, f"external-dns-{provider}-secret"
        domains = [site.domain, site.internal_domain]
        values: Json = {
            "policy": "sync",
            "txtOwnerId": site.name,
            "txtPrefix": "k8s.",  # A CNAME cannot share its name with the record that marks its owner.
            "domainFilters": [site.domain] if f"{site.internal_domain}".endswith(f".{site.domain}") else domains,
        }
        if provider == "unifi":
            values["provider"] = {"name": "webhook", "webhook": _unifi(url or "", secret, verify_tls)}
        else:
            values |= {"provider": {"name": "cloudflare"}, "env": [secret_env("CF_API_TOKEN", secret, "api-key")]}
        if target:
            values["extraArgs"] = [f"--default-targets={target}", "--force-default-targets"]
        options["namespace"] = options.get("namespace") or name
        super().__init__(scope, name, options, values)
        self._location.program.participants.append(self)
        self._require_domain("external-dns")
        self._add_secret(secret, {"api-key": token})
        if provider == "unifi" and url is None:
            report(self, "it has no url for the UniFi console", "Pass one such as url='https://192.0.2.1'.")
        elif provider != "unifi" and (url is not None or not verify_tls):
            report(self, f"url and verify_tls mean nothing to {provider}", "Remove them.")
        elif url is not None:
            check_url(self, "url", url)
        if target is not None and DNS_SUBDOMAIN.fault(target) and not is_ip_address(target):
            report(self, f"target is {target!r}", "Give an IP address or a host name.")

    def _declare_late(self) -> None:
        # Only when a route asks: with this source, external-dns does not start on a cluster that lacks the CRDs.
        if self._site.publishes_http_routes:
            self._add_values({"sources": ["service", "ingress", "gateway-httproute"]})
            self._need(Capability.crds(GATEWAY_API, kind="HTTPRoute"))


def _unifi(url: str, secret: str, verify_tls: bool) -> Json:
    env = [
        {"name": "UNIFI_HOST", "value": with_scheme(url)},
        {"name": "UNIFI_SKIP_TLS_VERIFY", "value": str(not verify_tls).lower()},
        secret_env("UNIFI_API_KEY", secret, "api-key"),
    ]
    return {"image": _UNIFI_WEBHOOK, "env": env, "readinessProbe": {"httpGet": {"path": "/readyz"}}}
