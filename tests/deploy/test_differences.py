"""A plan shows lists by name, and never cuts off the part that changed."""

from tests.deploy.test_drift import shown


def env(*names):
    variables = [{"name": name, "value": name.lower(), "value_from": []} for name in names]
    return {"container": [{"name": "web", "env": variables}]}


def test_an_insertion_at_the_front_is_one_line():
    assert shown("x", env(*"BCDEFG"), env(*"ABCDEFG")) == ['container[web].env[A].value: (absent) -> "a"']
    assert shown("x", {"args": ["b", "c"]}, {"args": ["a", "b", "c"]}) == ['args[0]: (absent) -> "a"']


def test_a_new_order_is_shown_as_one():
    assert shown("x", env(*"AB"), env(*"BA")) == ['container[web].env (order): ["A", "B"] -> ["B", "A"]']


def test_marks_follow_an_item_to_its_new_position():
    marks = {"container": [{"env": [{}, {"value": True}]}]}
    before, after = env("B"), env("A", "B")
    after["container"][0]["env"][1]["value"] = "new"
    assert shown("x", before, after, after_sensitive=marks)[1] == "container[web].env[B].value: (secret) -> (secret)"


def test_ports_without_names_go_by_number():
    def ports(*numbers):
        return {"port": [{"name": "", "port": number, "protocol": "TCP"} for number in numbers]}

    assert shown("x", ports(22, 80), ports(80)) == [
        "port[22/TCP].port: 22 -> (absent)",
        'port[22/TCP].protocol: "TCP" -> (absent)',
    ]


def test_a_middleware_of_a_route_is_named_once():
    def route(*names):
        manifest = {"spec": {"routes": [{"match": "Host(`a`)", "middlewares": [{"name": name} for name in names]}]}}
        return {"manifest": manifest, "object": manifest}

    [line] = shown("kubernetes_manifest", route("limit", "auth"), route("limit"))
    assert line.endswith('.middlewares[auth].name: "auth" -> (absent)')


def test_every_changed_part_of_a_long_text_is_shown():
    chain = [
        f"traefik-{name}@kubernetescrd" for name in ("limit", "headers", "crowdsec", "compress", "retry", "errors")
    ]
    before, after = ",".join([*chain, "traefik-auth@kubernetescrd"]), ",".join(["traefik-new@kubernetescrd", *chain])
    [line] = shown("x", {"chain": before}, {"chain": after})
    old, new = line.split(" -> ")
    assert ("traefik-auth" in old, "traefik-new" in new, "traefik-auth" in new) == (True, True, False)
    assert shown("x", {"chain": None}, {"chain": before}) == [f'chain: (absent) -> "{before}"']
