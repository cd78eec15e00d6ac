"""The sign-in that protects routes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Unpack

from ..core.arguments import checked
from ..core.component import check_url, report
from ..core.site import Site
from ..kubernetes.external_secret import FromStore
from ..kubernetes.http_route import routes_with_chains
from ..kubernetes.ingress import Ingress
from ..kubernetes.ports import Port
from ..kubernetes.routes import Dns
from ..kubernetes.service import Service
from ..model.document import Documents, StackDocument
from ..model.program import Participant
from ..model.secrets import SecretValue
from ..objects.object import KubeObject
from ..syntax.urls import with_scheme
from ..terraform.documents import dig, many, one
from ..terraform.templates import is_known
from .catalogue import CatalogueService, Chart, ChartOptions, version_of
from .traefik import Traefik, middleware

_CREDENTIALS = "oauth2-proxy-credentials"
_MIDDLEWARES = "traefik.ingress.kubernetes.io/router.middlewares"


class ForwardAuth(CatalogueService, Participant):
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
        traefik: The ingress controller, which then keeps the session cookie from the apps. Without it, every app under
            the domain, a public one too, gets a cookie with which it can pass as its visitor.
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
        traefik: Traefik | None = None,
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
                **_one_attempt_for_each_tab(options.get("version") or self._chart.version),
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
        self._callback = Ingress(
            self.stack, "sign-in", service=service, host=whole_host, path="/oauth2", public=True, dns=dns
        )
        check = {
            "address": f"http://{service.host}/",
            "authResponseHeaders": ["X-Auth-Request-User", "X-Auth-Request-Email"],
            # Traefik drops the client's own headers that match. Many apps read "_" in a header's name as "-".
            "authResponseHeadersRegex": "(?i)^x[-_]auth[-_]request[-_]",
        }
        namespace, _, known_as = self._site.forward_auth.rpartition("/")
        middleware(self.stack, known_as, {"forwardAuth": check}, namespace=namespace, depends_on=[service])
        self._hides_session = traefik and self._hide_session(traefik)
        self._location.program.participants.append(self)
        self._location.program.finish_with(self._finish)

    def _hide_session(self, traefik: Traefik) -> str:
        if traefik._site is not self._site:
            report(self, f"its Traefik is in the site {traefik._site.name!r}", "Pass the one of this site.")
        cookie = dig(self._values, "config").get("cookieName") or "_oauth2_proxy"
        return traefik._add_plugin_middleware("hide-session", {"hideCookie": cookie})

    def _routes(self, document: StackDocument) -> list[KubeObject]:
        """The Ingresses that Traefik serves, but for the sign-in's own."""
        if document.model.site is not self._site:
            return []
        ingresses = (thing for thing in document.objects if thing.resource.type.startswith("kubernetes_ingress"))
        return [
            thing
            for thing in ingresses
            if thing.spec.get("ingress_class_name", self._site.ingress_class) == self._site.ingress_class
            and document.block_of(thing.resource) is not self._callback._block
        ]

    def _finish(self, document: StackDocument) -> None:
        """Hide the cookie last of all, once the sign-in has seen it."""
        if not self._hides_session or document.model.site is not self._site:
            return
        last = _in_annotation(self._hides_session)
        for route in self._routes(document):
            annotations = one(route.resource.body["metadata"]).setdefault("annotations", {})
            if isinstance(annotations, dict):
                annotations[_MIDDLEWARES] = ",".join(filter(None, [annotations.get(_MIDDLEWARES), last]))
        for _, chain in routes_with_chains(document):
            chain.append(_link(self._hides_session))

    def _protection(self, document: StackDocument) -> Iterator[tuple[KubeObject, bool]]:
        """Each route that Traefik serves, and whether it asks for the sign-in."""
        sign_in = self._site.forward_auth
        for route in self._routes(document):
            yield route, _in_annotation(sign_in) in route.annotations.get(_MIDDLEWARES, "").split(",")
        if document.model.site is self._site:
            for route, chain in routes_with_chains(document):
                yield route, _link(sign_in) in chain

    def _validate(self, documents: Documents) -> None:
        domain, public = self._site.domain, []
        for document in documents.values():
            for route, protected in self._protection(document):
                for host in _hosts(route):
                    gets_cookie = f".{host}".endswith(f".{domain}")
                    if gets_cookie and not protected:
                        public.append(host)
                    elif protected and domain and not gets_cookie:
                        message = f"nobody can sign in to {host}: the session cookie is only for {domain}"
                        fix = f"Give it a name under {domain}, or pass public=True and protect it in another way."
                        document.report(route.resource, message, fix, warning=True)
        if public and not self._hides_session:
            message = f"the public route {min(public)} is sent the session cookie of whoever has signed in"
            report(self, message, "Pass traefik= to ForwardAuth.", warning=True)

    def _check_allowed(self, allow: Sequence[str]) -> None:
        fix = "List email addresses, or '@example.com' for a whole mail domain."
        if not allow:
            report(self, "allow is empty, so nobody could sign in", fix)
        for entry in allow:
            if not re.fullmatch(r"[^@\s*]*@[^@\s*]+\.[^@\s*]+", entry):
                report(self, f"allow holds {entry!r}", fix)


def _one_attempt_for_each_tab(chart_version: str) -> dict[str, str]:
    """With one cookie for all attempts, a second tab spoils the first one's."""
    flags = {"cookie-csrf-per-request": "true"}
    if version_of(chart_version) >= (8,):  # Without a limit, a page that polls would fill the request with cookies.
        flags["cookie-csrf-per-request-limit"] = "10"
    return flags


def _hosts(route: KubeObject) -> list[str]:
    hosts = route.spec.get("hostnames") or [rule.get("host") for rule in many(route.spec.get("rule"))]
    return [str(host) for host in hosts if is_known(host)]


def _link(middleware_name: str) -> dict[str, str]:
    namespace, _, name = middleware_name.partition("/")
    return {"name": name, "namespace": namespace}


def _in_annotation(middleware_name: str) -> str:
    return f"{middleware_name.replace('/', '-')}@kubernetescrd"
