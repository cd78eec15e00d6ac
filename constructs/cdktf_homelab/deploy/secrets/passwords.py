"""The values of generated passwords: derived from the seed, or stored in the secrets file if they are older."""

import hashlib
import json
import re
import string
from collections.abc import Iterator

from ...passes.kept_passwords import KEEPER, variable_name
from ...terraform.documents import Json, Resource, one, resources_of
from ...terraform.templates import unescape
from ..project import SynthesizedStack

_SPECIAL = "!@#$%&*()-_=+[]{}<>:?"
"""The punctuation of ``random_password``."""


def passwords_of(stack: SynthesizedStack) -> dict[str, Resource]:
    """The passwords that a stack takes from the secrets file, by the names of their variables."""
    kept = (resource for resource in resources_of(stack.document) if KEEPER in one(resource.body.get("keepers")))
    return {variable_name(stack.name, resource): resource for resource in kept}


def derive(seed: str, name: str, settings: Json) -> str:
    """A password with the settings of a ``random_password``. Users' data depends on the result: never change it."""
    kinds = {
        "upper": string.ascii_uppercase,
        "lower": string.ascii_lowercase,
        "numeric": string.digits,
        "special": unescape(settings.get("override_special") or _SPECIAL),
    }
    alphabets = []
    for kind, characters in kinds.items():
        alphabets += [characters] * settings.get(f"min_{kind}", 0)
    allowed = "".join(characters for kind, characters in kinds.items() if settings.get(kind, True))
    alphabets += [allowed] * (settings["length"] - len(alphabets))
    numbers = _numbers(seed, name)
    alphabets.sort(key=lambda _: next(numbers))
    return "".join(alphabet[next(numbers) % len(alphabet)] for alphabet in alphabets if alphabet)


def _numbers(seed: str, name: str) -> Iterator[int]:
    block = b""
    while True:
        block = hashlib.sha3_256(f"{seed}\0{name}\0".encode() + block).digest()
        yield int.from_bytes(block)


def passwords_in_use(stack: SynthesizedStack, state: str) -> dict[str, str]:
    """The value that each of a stack's passwords has in its state, by the name of its variable."""
    attributes = {}
    for resource in json.loads(state or "{}").get("resources", []):
        if resource["instances"] and "module" not in resource:
            attributes[resource["mode"], resource["type"], resource["name"]] = resource["instances"][0]["attributes"]
    found = {}
    for name, password in passwords_of(stack).items():
        held = attributes.get(("managed", password.type, password.name))
        if held and _has_settings(held, password.body):
            kept = one(held.get("keepers")).get(KEEPER)
            found[name] = _adopted_value(stack, password, attributes) or kept or held["result"]
    return found


def _has_settings(held: Json, body: Json) -> bool:
    """False if the program has changed the password since, and the next apply will make a new one."""
    keepers = [{key: value for key, value in one(of.get("keepers")).items() if key != KEEPER} for of in (held, body)]
    same = all(held.get(key) == body.get(key) for key in ("length", "special"))
    return same and all(keepers[0].get(key) == unescape(str(value)) for key, value in keepers[1].items())


def _adopted_value(stack: SynthesizedStack, password: Resource, attributes: dict[tuple[str, str, str], Json]) -> str:
    """After ``adopt()`` or ``move()``, a password is read from the live Secret that holds it."""
    lookup = r'data\.kubernetes_secret_v1\.([\w-]+)\.data\[\\"([^\\]+)\\"\]'
    own = re.escape(f"sensitive(try({password.address}.")
    if match := re.search(f"{lookup}, {own}", json.dumps(stack.document)):
        secret = attributes.get(("data", "kubernetes_secret_v1", match[1]))
        return str(one(one(secret).get("data")).get(match[2], ""))
    return ""
