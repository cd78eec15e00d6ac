"""CrowdSec's own plugin in the real Traefik, beside a stand-in for CrowdSec's API.

HOMELAB_CROWDSEC_PLUGIN names the plugin's source archive, of the version that `crowdsec_plugin.py` pins.
"""

import contextlib
import os
import subprocess
from pathlib import Path

import pytest

from cdktf_homelab import AppStack, CrowdSec, Deployment, Traefik
from tests.platform.helpers import KEY, build
from tests.platform.loopback import ask, free_port, middlewares_of, serving, traefik
from tests.support import eventually

ARCHIVE = os.environ.get("HOMELAB_CROWDSEC_PLUGIN")
pytestmark = [pytest.mark.live, pytest.mark.skipif(not ARCHIVE, reason="HOMELAB_CROWDSEC_PLUGIN names no archive")]

PROXY, STRANGER, BANNED, WELCOME = "127.0.0.2", "127.0.0.3", "192.0.2.66", "192.0.2.1"


def site_with_bans(site):
    CrowdSec(site, traefik=Traefik(site, trusted_proxies=[PROXY]), bouncer_key=KEY)
    Deployment(AppStack(site, "apps"), "app", image="example/app:1.0", ports=[80]).expose(host="app", public=True)


def status(port, client, through=PROXY):
    return ask(port, "/", {"Host": "app.example.com", "X-Forwarded-For": client}, source=through).status


def test_the_pinned_plugin_bans_visitors_and_lets_all_in_while_crowdsec_is_down(tmp_path):
    built = build(site_with_bans, middlewares=["traefik/crowdsec"])
    values, middlewares = built.values("traefik"), middlewares_of(built)
    [fetch] = values["deployment"]["initContainers"]
    folder = tmp_path / values["experimental"]["localPlugins"]["crowdsec"]["mountPath"][1:]
    env = {variable["name"]: variable["value"] for variable in fetch["env"]}
    with serving(lambda _: Path(ARCHIVE).read_bytes()) as source:
        env |= {"FOLDER": str(folder), "SOURCE": f"http://127.0.0.1:{source}/", "PATH": os.environ["PATH"]}
        subprocess.run(fetch["command"], env=env, check=True)
    assert not (folder / "stand_in.go").exists(), "the archive does not have the pinned checksum"

    keys = []

    def decisions(request):
        keys.append(request.headers["X-Api-Key"])
        return {"new": [{"type": "ban", "scope": "Ip", "value": BANNED, "duration": "1h"}], "deleted": []}

    settings, api_port = middlewares["traefik-crowdsec"]["plugin"]["crowdsec"], free_port()
    settings |= {"crowdsecLapiHost": f"127.0.0.1:{api_port}", "crowdsecLapiKey": "made-up", "updateIntervalSeconds": 2}
    with contextlib.ExitStack() as servers:
        app = servers.enter_context(serving(lambda _: {}))
        port, _ = servers.enter_context(traefik(tmp_path, built, middlewares, app=app))
        assert status(port, BANNED) == 200  # As after a power cut, Traefik is up first.
        with serving(decisions, api_port):
            eventually(lambda: status(port, BANNED) == 403)
            assert status(port, WELCOME) == 200
            assert status(port, BANNED, through=STRANGER) == 200
        assert set(keys) == {"made-up"}
        assert [status(port, BANNED), status(port, WELCOME)] == [403, 200]
