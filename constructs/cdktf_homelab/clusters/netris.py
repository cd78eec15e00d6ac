"""The Netris operator."""

from __future__ import annotations

from typing import Unpack

from ..core.arguments import checked
from ..core.component import check_url, report
from ..core.site import Site
from ..kubernetes.external_secret import FromStore
from ..model.capabilities import LOAD_BALANCER, Capability
from ..model.secrets import SecretValue
from ..platform.catalogue import CatalogueService, Chart, ChartOptions
from ..syntax.urls import image_prefix, with_scheme


class NetrisOperator(CatalogueService):
    """The operator that has a Netris controller give Services their load balancer addresses.

    Args:
        scope: The site.
        name: The name of its stack and its release.
        controller: The controller's address, such as ``https://netris.example.com``. Its certificate is checked.
        login: The user that signs in to it.
        password: That user's password.
        registry: A registry that has a copy of the image ``netris-operator``.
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
        # The name and the keys that the chart reads by default.
        self._add_secret("netris-creds", {"host": address, "login": login, "password": password})
