"""The sign-in, the rate limit and the CrowdSec plugin, with the real Traefik and oauth2-proxy on loopback."""

import base64
import contextlib
import hashlib
import io
import json
import os
import subprocess
import tarfile
import time
from urllib.parse import parse_qs, urlsplit

import pytest

from cdktf_homelab import AppStack, CrowdSec, Deployment, ForwardAuth, Traefik, toolchain
from tests.platform.helpers import KEY, build
from tests.platform.loopback import ask, free_port, middlewares_of, running, serving, traefik
from tests.support import eventually

pytestmark = pytest.mark.live

# An RSA key from two well-known primes, so that the test needs no library to sign a token.
P, Q = 2**1279 - 1, 2**2203 - 1
SIZE = ((P * Q).bit_length() + 7) // 8
SHA256 = bytes.fromhex("3031300d060960864801650304020105000420")


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def signed(claims):
    text = ".".join(encoded(json.dumps(part).encode()) for part in ({"alg": "RS256"}, claims))
    padded = b"\1".ljust(SIZE - 53, b"\xff") + b"\0" + SHA256 + hashlib.sha256(text.encode()).digest()
    signature = pow(int.from_bytes(padded), pow(65537, -1, (P - 1) * (Q - 1)), P * Q)
    return f"{text}.{encoded(signature.to_bytes(SIZE))}"


def identity_provider(request):
    """It signs in admin@example.com, who is in no group."""
    me = f"http://{request.headers['Host']}"
    request.rfile.read(int(request.headers.get("Content-Length", 0)))
    claims = {"iss": me, "aud": "homelab", "sub": "1", "email": "admin@example.com", "exp": int(time.time()) + 900}
    places = {"authorization_endpoint": f"{me}/auth", "token_endpoint": f"{me}/token", "jwks_uri": f"{me}/keys"}
    return {
        "/.well-known/openid-configuration": {"issuer": me, **places},
        "/keys": {"keys": [{"kty": "RSA", "n": encoded((P * Q).to_bytes(SIZE)), "e": "AQAB"}]},
        "/token": {"access_token": "a", "token_type": "Bearer", "expires_in": 900, "id_token": signed(claims)},
    }[request.path]


def echo(request):
    return {name.lower(): value for name, value in request.headers.items()}


def routes(site):
    stack = AppStack(site, "apps")
    Deployment(stack, "private", image="example/app:1.0", ports=[80]).expose(host="private")
    Deployment(stack, "public", image="example/app:1.0", ports=[80]).expose(host="public", public=True)


class Browser:
    """Keeps cookies as a browser does for one domain."""

    def __init__(self, port):
        self.port, self.cookies = port, {"theme": '{"dark":true}'}

    def get(self, url, headers=None):
        place = urlsplit(url)
        own = {"Host": place.netloc, "Cookie": "; ".join(map("=".join, self.cookies.items()))}
        answer = ask(self.port, f"{place.path}?{place.query}", own | (headers or {}))
        for cookie in answer.headers.get_all("Set-Cookie", ()):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        self.cookies = {name: value for name, value in self.cookies.items() if value}
        return answer

    def come_back(self, sent_away):
        """Return from the identity provider."""
        asked = parse_qs(urlsplit(sent_away.headers["Location"]).query)
        return self.get(f"{asked['redirect_uri'][0]}?code=any&state={asked['state'][0]}")


@pytest.fixture(scope="module")
def signing_in(tmp_path_factory):
    """The port of a Traefik with a private and a public app."""
    folder, proxy = tmp_path_factory.mktemp("sign-in"), free_port()
    with serving(identity_provider) as issuer, serving(echo) as app:

        def fill(site):
            routes(site)  # Before the sign-in, which must not matter.
            client = {"client_id": "homelab", "client_secret": KEY, "cookie_secret": KEY}
            ForwardAuth(
                site, issuer_url=f"http://127.0.0.1:{issuer}", allow=["@example.com"], traefik=Traefik(site), **client
            )

        built = build(fill)
        values, middlewares = built.values("forward-auth"), middlewares_of(built)
        flags = [f"--{name}={value}" for name, value in values["extraArgs"].items()]
        flags += [
            f"--email-domain={values['config']['emailDomains'][0]}",
            f"--upstream={values['config']['upstreams'][0]}",
        ]
        flags += ["--client-id=homelab", "--client-secret=a", f"--cookie-secret={'a' * 32}"]
        middlewares["traefik-forward-auth"]["forwardAuth"]["address"] = f"http://127.0.0.1:{proxy}/"
        with (
            running(toolchain.program("oauth2-proxy"), f"--http-address=127.0.0.1:{proxy}", *flags),
            traefik(folder, built, middlewares, app=app, **{"sign-in": proxy}) as (port, _),
        ):
            eventually(lambda: ask(proxy, "/ping"))
            yield port


def signed_in(port):
    browser = Browser(port)
    assert browser.come_back(browser.get("http://private.example.com/")).status == 302
    return browser


def test_two_tabs_sign_in_at_once(signing_in):
    browser = Browser(signing_in)
    tabs = [browser.get(f"http://private.example.com/{page}") for page in ("one", "two")]
    landed = [urlsplit(browser.come_back(tab).headers.get("Location", "")).path for tab in tabs]
    assert landed == ["/one", "/two"]


def test_no_app_gets_the_session_cookie_and_each_keeps_its_own(signing_in):
    browser = signed_in(signing_in)
    assert "_oauth2_proxy" in browser.cookies
    for host in ("public", "private"):
        assert browser.get(f"http://{host}.example.com/").json()["cookie"] == 'theme={"dark":true}'


def test_an_app_sees_only_the_identity_that_the_sign_in_gives(signing_in):
    claimed = dict.fromkeys(("X-Auth-Request-Groups", "X_Auth_Request_Email", "x-auth-request_user"), "made-up")
    seen = signed_in(signing_in).get("http://private.example.com/", claimed).json()
    assert seen["x-auth-request-email"] == "admin@example.com"
    assert "made-up" not in seen.values()


def test_behind_a_proxy_each_client_has_a_rate_limit_of_its_own(tmp_path):
    def fill(site):
        Traefik(site, rate_limit=1, trusted_proxies=["cloudflare", "127.0.0.2"])
        Deployment(AppStack(site, "apps"), "public", image="example/app:1.0", ports=[80]).expose(
            host="public", public=True
        )

    built = build(fill, middlewares=["traefik/rate-limit"])
    middlewares = middlewares_of(built)
    middlewares["traefik-client-rate-limit"]["rateLimit"]["period"] = "1h"
    with serving(echo) as app, traefik(tmp_path, built, middlewares, app=app) as (port, _):

        def statuses(source, *forwarded):
            host = {"Host": "public.example.com"}
            return [ask(port, "/", host | {"X-Forwarded-For": one}, source=source).status for one in forwarded]

        assert statuses("127.0.0.2", "192.0.2.1", "192.0.2.1", "198.51.100.9, 192.0.2.1") == [200, 200, 429]
        assert statuses("127.0.0.2", "192.0.2.2") == [200]
        # What a client that is no proxy says about itself counts for nothing.
        assert statuses("127.0.0.3", "192.0.2.3", "192.0.2.4", "192.0.2.5") == [200, 200, 429]
        assert statuses("127.0.0.4", "") == [200]


def plugin_that_bans_everyone(env):
    """An archive as GitHub makes them, and its checksum."""
    ban = "return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(403) }), nil"
    files = {".traefik.yml": env["STAND_IN_MANIFEST"], "ban.go": env["STAND_IN"].replace("return next, nil", ban)}
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:gz") as tar:
        for name, text in files.items():
            member = tarfile.TarInfo(f"plugin-1.0/{name}")
            member.size = len(text)
            tar.addfile(member, io.BytesIO(text.encode()))
    sums = "".join(f"{hashlib.sha256(text.encode()).hexdigest()}  ./{name}\n" for name, text in files.items())
    return archive.getvalue(), hashlib.sha256(sums.encode()).hexdigest()


def test_routes_work_when_the_crowdsec_plugin_cannot_be_fetched_and_bans_return_with_it(tmp_path):
    def fill(site):
        CrowdSec(site, traefik=Traefik(site), bouncer_key=KEY)
        Deployment(AppStack(site, "apps"), "public", image="example/app:1.0", ports=[80]).expose(
            host="public", public=True
        )

    built = build(fill, middlewares=["traefik/crowdsec"])
    values, middlewares = built.values("traefik"), middlewares_of(built)
    [fetch], [watch] = values["deployment"]["initContainers"], values["deployment"]["additionalContainers"]
    env = {variable["name"]: variable["value"] for variable in fetch["env"]}
    archive, checksum = plugin_that_bans_everyone(env)
    offered = [b""]
    # In the pod, pidof sees only the pod's own processes.
    (tmp_path / "pidof").write_text(f"#!/bin/sh\ncat {tmp_path}/pid\n")
    (tmp_path / "pidof").chmod(0o755)
    with serving(echo) as app, serving(lambda _: offered[0]) as source:
        folder = tmp_path / values["experimental"]["localPlugins"]["crowdsec"]["mountPath"][1:]
        env |= {"FOLDER": str(folder), "SOURCE": f"http://127.0.0.1:{source}/", "CHECKSUM": checksum, "RETRY": "0.2"}
        env["PATH"] = f"{tmp_path}:{os.environ['PATH']}"

        @contextlib.contextmanager
        def pod_start():
            subprocess.run(fetch["command"], env=env, check=True)
            with traefik(tmp_path, built, middlewares, app=app) as (port, process):
                yield ask(port, "/", {"Host": "public.example.com"}).status, process

        with pod_start() as (status, process):
            assert status == 200
            (tmp_path / "pid").write_text(str(process.pid))
            with running(*watch["command"], env=env, start_new_session=True) as watcher:
                offered[0] = archive
                process.wait(120)
                os.killpg(watcher.pid, 9)

        offered[0] = b""  # A power cut, after which the Internet is not back yet.
        with pod_start() as (status, _):
            assert status == 403

        env["CHECKSUM"], offered[0] = "0" * 64, archive  # Not the source that was pinned.
        with pod_start() as (status, _):
            assert status == 200
