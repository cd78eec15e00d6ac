"""An image whose `lookup NAME` resolves a name with musl, as every program of an Alpine image does."""

import platform
import tempfile
from pathlib import Path

from tests.pods import images
from tests.pods.programs import cached, debian_file
from tests.support import run

_LOADER = f"/lib/ld-musl-{platform.machine()}.so.1"
_SOURCE = r"""
#include <netdb.h>

int printf(const char *, ...);

int main(int count, char **arguments) {
    struct addrinfo *found;
    char address[64];
    if (getaddrinfo(arguments[1], 0, 0, &found)) return 1;
    getnameinfo(found->ai_addr, found->ai_addrlen, address, sizeof address, 0, 0, NI_NUMERICHOST);
    printf("%s\n", address);
    return 0;
}
"""


def image() -> Path:
    library = debian_file("libc.so", "lib/*-linux-musl").resolve()
    start, headers = debian_file("crt1.o", "lib/*-linux-musl"), debian_file("netdb.h", "include/*-linux-musl").parent

    def compile_(program):
        with tempfile.NamedTemporaryFile("w", suffix=".c") as source:
            source.write(_SOURCE)
            source.flush()
            options = ("-nostdinc", "-nostdlib", "-I", headers, "-o", program)
            run(debian_file("tcc"), *options, start, source.name, library, env={"LD_SO": _LOADER})

    lookup = cached("lookup", [_SOURCE, library], compile_)
    return images.build(files={"/bin/lookup": lookup, _LOADER: library})
