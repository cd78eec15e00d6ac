"""The sign-in that protects routes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Unpack

from ..core.arguments import checked
from ..core.component import check_url, report
from ..core.site import Site
from ..kubernetes.external_secret import FromStore
from ..kubernetes.ingress import Ingress
from ..kubernetes.ports import Port
from ..kubernetes.routes import Dns
from ..kubernetes.service import Service
from ..model.secrets import SecretValue
from ..syntax.urls import with_scheme
from .catalogue import CatalogueService, Chart, ChartOptions
from .traefik import middleware

_CREDENTIALS = "oauth2-proxy-credentials"


class ForwardAuth(CatalogueService):
    """oauth2-proxy behind the site's ``forward_auth`` middleware: one OpenID Connect sign-in for the whole domain.

    Register ``https://<host>.<domain>/oauth2/callback`` with the identity provider.

    Args:
        scope: The site.
        name: The name of its stack.
        issuer_url: The identity provider's issuer, exactly as its tokens name it.
        client_id: The client's id there.
        client_secret: The client's secret.
        cookie_secret: 32 random characters that encrypt the session cookie.
        allow: Who may sign in: email addresses, or ``@example.com`` for a whole mail domain.
        host: What receives the callback: a name under the site's domain, or a whole host name there.
        dns: Whether external-dns publishes that name, and whether Cloudflare proxies it.
    """

    _chart = Chart("oauth2-proxy", "10.7.0", "https://oauth2-proxy.github.io/manifests", "forward-auth")

    @checked
    def __init__(
        self,
        scope: Site,
        name: str = "forward-auth",
        *,
        issuer_url: str,
        client_id: str,
        client_secret: SecretValue | FromStore,
        cookie_secret: SecretValue | FromStore,
        allow: Sequence[str],
        host: str = "auth",
        dns: Dns = "direct",
        **options: Unpack[ChartOptions],
    ) -> None:
        domain = scope._model.domain or "invalid"
        whole_host = host if "." in host else f"{host}.{domain}"
        people = [entry for entry in allow if not entry.startswith("@")]
        values = {
            "fullnameOverride": name,
            "config": {
                "existingSecret": _CREDENTIALS,
                "emailDomains": [entry[1:] for entry in allow if entry.startswith("@")],  # The chart's default is "*".
                "upstreams": ["static://202"],
            },
            "extraArgs": {
                "provider": "oidc",
                "oidc-issuer-url": issuer_url if "://" in issuer_url else with_scheme(issuer_url),
                "redirect-url": f"https://{whole_host}/oauth2/callback",
                "cookie-domain": f".{domain}",
                "whitelist-domain": f".{domain}",
                "code-challenge-method": "S256",
                **dict.fromkeys(("reverse-proxy", "skip-provider-button", "set-xauthrequest"), "true"),
            },
            **(
                {"authenticatedEmailsFile": {"enabled": True, "restricted_access": "\n".join(people)}} if people else {}
            ),
        }
        super().__init__(scope, name, options, values)
        self._require_domain("the sign-in")
        if self._site.domain and not f".{whole_host}".endswith(f".{domain}"):
            message = f"host {host!r} is outside {domain}, so it cannot set the cookie that routes there check"
            report(self, message, "Give a name such as 'auth'.")
        check_url(self, "issuer_url", issuer_url, path=True)
        self._check_allowed(allow)
        credentials = {"client-id": client_id, "client-secret": client_secret, "cookie-secret": cookie_secret}
        self._add_secret(_CREDENTIALS, credentials)
        pods = {"app.kubernetes.io/name": "oauth2-proxy", "app.kubernetes.io/instance": name}
        service = Service(self.stack, "sign-in", target=pods, ports=[Port(80, target=4180)], depends_on=[self.release])
        Ingress(self.stack, "sign-in", service=service, host=whole_host, path="/oauth2", public=True, dns=dns)
        check = {
            "address": f"http://{service.host}/",
            "authResponseHeaders": ["X-Auth-Request-User", "X-Auth-Request-Email"],
        }
        namespace, _, known_as = self._site.forward_auth.rpartition("/")
        middleware(self.stack, known_as, {"forwardAuth": check}, namespace=namespace, depends_on=[service])

    def _check_allowed(self, allow: Sequence[str]) -> None:
        fix = "List email addresses, or '@example.com' for a whole mail domain."
        if not allow:
            report(self, "allow is empty, so nobody could sign in", fix)
        for entry in allow:
            if not re.fullmatch(r"[^@\s*]*@[^@\s*]+\.[^@\s*]+", entry):
                report(self, f"allow holds {entry!r}", fix)
