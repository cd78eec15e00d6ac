"""Synth's own JSON writer gives the bytes of the standard library's."""

import json
from collections import OrderedDict
from enum import IntEnum, StrEnum

import pytest

from cdktf_homelab.terraform.encoding import encoded

WORD, NUMBER = StrEnum("Word", ["ALPHA"]).ALPHA, IntEnum("Number", ["ONE"]).ONE


@pytest.mark.parametrize(
    "value",
    [
        {},
        {"b": [], "a": {}, "B": [{}, [[]], {"z": {"y": [1, "x"]}}]},
        {'"\\\n': 'é \U0001f600 \ud800 \x00 "quoted" \\ ${a}\n'},
        [True, False, None, 0, -7, 2**70, 1.5, -1.8881545897087626e289, ""],
        {WORD: [WORD, NUMBER], "tuples": ((), (1, ("a",))), "ordered": OrderedDict(b=1, a=OrderedDict())},
        {10: "a", 9: {True: None}},
    ],
)
def test_the_bytes_are_those_of_the_standard_library(value):
    assert encoded(value) == json.dumps(value, indent=2, sort_keys=True).encode()
