"""relay.py FD ADDRESS PORT: runs in a node's network, and leads each connection of a listening socket to a port there.

The socket was opened on the machine's loopback. So tests can connect to the node, and the node to nothing.
"""

import contextlib
import os
import socket
import sys
import threading


def copy(source, target):
    with contextlib.suppress(OSError):
        while data := source.recv(1 << 16):
            target.sendall(data)
    with contextlib.suppress(OSError):
        target.shutdown(socket.SHUT_WR)


def join(outer, destination):
    with contextlib.suppress(OSError), outer, socket.create_connection(destination) as inner:
        for end in (outer, inner):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        requests = threading.Thread(target=copy, args=(outer, inner))
        requests.start()
        copy(inner, outer)
        requests.join()


def accept(listener, destination):
    while True:
        threading.Thread(target=join, args=(listener.accept()[0], destination)).start()


if __name__ == "__main__":
    descriptor, address, port = sys.argv[1:]
    threading.Thread(target=accept, args=(socket.socket(fileno=int(descriptor)), (address, int(port)))).start()
    sys.stdin.read()  # Ends when the process that started this one dies.
    os._exit(0)
