"""The Netris operator."""

from __future__ import annotations

import re
from typing import Unpack

from ..core.arguments import checked
from ..core.component import check_url, report
from ..core.site import Site
from ..kubernetes.external_secret import FromStore
from ..model.capabilities import LOAD_BALANCER, Capability
from ..model.secrets import SecretValue
from ..platform.catalogue import CatalogueService, Chart, ChartOptions
from ..syntax.urls import image_prefix, with_scheme

_DELETED_PROXY = "gcr.io/kubebuilder/kube-rbac-proxy:v0.8.0"
_UPSTREAM_PROXY = "quay.io/brancz/kube-rbac-proxy:v0.8.0"


class NetrisOperator(CatalogueService):
    """The operator that has a Netris controller give Services their load balancer addresses.

    Args:
        scope: The site.
        name: The name of its stack and its release.
        controller: The controller's address, such as ``https://netris.example.com``. Its certificate is checked.
        login: The user that signs in to it.
        password: That user's password.
        registry: A registry that has a copy of the image ``netris-operator``.
        proxy_image: A copy of kube-rbac-proxy v0.8.0, in place of the deleted one that the chart names. Defaults to its
            makers' on quay.io, with a warning.
    """

    _chart = Chart("netris-operator", "3.0.1", "https://netrisai.github.io/charts", "netris-operator")

    @checked
    def __init__(
        self,
        scope: Site,
        name: str = "netris-operator",
        *,
        controller: str,
        login: str | SecretValue | FromStore,
        password: SecretValue | FromStore,
        registry: str | None = None,
        proxy_image: str | None = None,
        **options: Unpack[ChartOptions],
    ) -> None:
        prefix = image_prefix(registry)
        image = {"image": {"repository": f"{prefix}/netris-operator"}} if prefix else {}
        provides = [Capability.crds("k8s.netris.ai"), LOAD_BALANCER]
        super().__init__(scope, name, options, {"controller": {"insecure": False}, **image}, provides=provides)
        check_url(self, "controller", controller, path=True)
        if registry:
            check_url(self, "registry", registry, path=True)
        address = with_scheme(controller)
        if address.startswith("http://"):
            report(
                self, "its controller's address is plain HTTP, which exposes the password", "Use HTTPS.", warning=True
            )
        self._replace_proxy(proxy_image)
        # The name and the keys that the chart reads by default.
        self._add_secret("netris-creds", {"host": address, "login": login, "password": password})

    def _replace_proxy(self, image: str | None) -> None:
        """No value of the chart reaches this image, so Helm passes the manifests through sed."""
        if image is None:
            message = f"its chart names the deleted image {_DELETED_PROXY}, so {_UPSTREAM_PROXY} runs in its place"
            report(self, message, "Pass that, or your own copy, as proxy_image=.", warning=True)
        elif not re.fullmatch(r"[\w.:/@-]+", image, re.ASCII):
            report(self, f"proxy_image {image!r} is not an image", f"Write it like {_UPSTREAM_PROXY!r}.")
        script = f"s#{_DELETED_PROXY}#{image or _UPSTREAM_PROXY}#"
        self.release._block.forced["postrender"] = {"binary_path": "sed", "args": [script]}
