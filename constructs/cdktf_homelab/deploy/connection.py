"""Opens a connection from a kubeconfig with lightkube, and adds the settings of client-go that lightkube lacks."""

import base64
import json
import os
import ssl
import subprocess
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit

import httpx2
import msgspec
from lightkube import ConfigError, KubeConfig, SingleConfig
from lightkube.config.client_adapter import ConnectionParams
from lightkube.config.models import User, UserExec
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from ..errors import did_you_mean
from ..terraform.documents import Json
from .api_errors import Unreachable

_TIMEOUT = httpx2.Timeout(15, connect=5)
_LOGIN_SECONDS = 180
"""An exec plugin may open a browser, and wait for a person."""
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def connect(kubeconfig: Path, context: str | None) -> httpx2.Client:
    """A client for the context's server, with its credentials. Nothing is sent yet."""
    try:
        raw = YAML(typ="safe").load(kubeconfig)
        config = _choose(KubeConfig.from_dict(raw, kubeconfig), context)
        cluster = next(entry["cluster"] for entry in raw["clusters"] if entry["name"] == config.context.cluster)
        return _client(config, cluster)
    except OSError as error:
        file = error.filename or "a certificate that it names"
        what = "it" if file == str(kubeconfig) else file
        raise Unreachable(f"Cannot use the kubeconfig {kubeconfig}: cannot read {what} ({error.strerror}).") from None
    except (YAMLError, ConfigError, msgspec.ValidationError, AttributeError, LookupError, TypeError, ValueError):
        # The library's own message may quote the file, which holds keys.
        raise Unreachable(f"{kubeconfig} is not a whole kubeconfig. Check it with `kubectl config view`.") from None


def _choose(config: KubeConfig, context: str | None) -> SingleConfig:
    name = context or config.current_context
    if chosen := name in config.contexts and config.get(name):
        return chosen
    problem = f"has no context {name!r}" if name else "has no current context, and none was named"
    raise Unreachable(f"The kubeconfig {config.fname} {problem}. {did_you_mean(name or '', list(config.contexts))}")


def _client(config: SingleConfig, cluster: Json) -> httpx2.Client:
    user = config.user or User()
    if user.exec:
        user = _log_in(user.exec, config, cluster)
    elif user.auth_provider:
        user = User(token=user.auth_provider.get("config", {}).get("id-token"))
    elif user.token_file:
        user = msgspec.structs.replace(user, token_file=str(config.abs_file(user.token_file)))
    use_environment = urlsplit(config.cluster.server).hostname not in _LOOPBACK  # As Go treats HTTPS_PROXY.
    connection = ConnectionParams(timeout=_TIMEOUT, trust_env=use_environment, proxy=cluster.get("proxy-url"))
    settings = connection.httpx_params(config._replace(user=user))
    # From Python 3.13 on, the default refuses the authorities that some distributions make, which kubectl accepts.
    settings["verify"].verify_flags &= ~ssl.VERIFY_X509_STRICT

    def name_the_server(request: httpx2.Request) -> None:
        if name := cluster.get("tls-server-name"):
            request.extensions["sni_hostname"] = name

    return httpx2.Client(**settings, event_hooks={"request": [name_the_server]})


def _log_in(plugin: UserExec, config: SingleConfig, cluster: Json) -> User:
    """Run an exec plugin. lightkube knows neither version 1 of the protocol nor plugins that give a certificate."""
    command = str(config.abs_file(plugin.command)) if os.sep in plugin.command else plugin.command
    spec = {"interactive": False, "cluster": cluster}
    request = {"apiVersion": plugin.apiVersion, "kind": "ExecCredential", "spec": spec}
    env = {variable.name: variable.value for variable in plugin.env or ()}
    failed = f"The login command {plugin.command} of the kubeconfig {config.fname}"
    try:
        result = subprocess.run(
            [command, *(plugin.args or ())],
            env={**os.environ, **env, "KUBERNETES_EXEC_INFO": json.dumps(request)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_LOGIN_SECONDS,
        )
    except OSError as error:
        hint = " ".join((plugin.installHint or "Install it.").split())
        raise Unreachable(f"{failed} cannot be run: {error.strerror}. {hint}") from None
    except subprocess.TimeoutExpired:
        raise Unreachable(f"{failed} gave no answer in {_LOGIN_SECONDS} s.") from None
    if result.returncode:
        last_words = result.stderr.strip().rpartition("\n")[2]
        raise Unreachable(f"{failed} exited with status {result.returncode}: {last_words}")
    try:
        return _user_of(json.loads(result.stdout)["status"])
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Unreachable(f"{failed} printed no credentials.") from None


def _user_of(status: Mapping[str, str]) -> User:
    if token := status.get("token"):
        return User(token=token)
    return User(
        client_cert_data=base64.b64encode(status["clientCertificateData"].encode()).decode(),
        client_key_data=base64.b64encode(status["clientKeyData"].encode()).decode(),
    )
