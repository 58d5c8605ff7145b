"""The production server: Granian, with worker processes that each run few requests at once.

A spawned worker (macOS, Windows, Python 3.14) imports this before Django is set up, so nothing
at the top of it may import a model.
"""

import gc
import multiprocessing
import os
import socket
import threading
from contextlib import suppress
from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from django.db import Error, connection
from django.urls import get_resolver
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels


def check_address(host: str, port: int) -> str:
    """Returns the IP address to bind, or raises OSError if it cannot be bound.

    Granian shares a busy port without a word, which would split players between two sites.
    """
    family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    socket.create_server(address, family=family).close()
    return str(address[0])


def release_database() -> None:
    """A forked worker must not inherit an open connection or pool."""
    connection.close()
    if hasattr(connection, "close_pool"):
        connection.close_pool()


def load_application() -> WSGIHandler:
    """Runs in each worker, so that no player waits for the warm-up."""
    from wordchain.wsgi import application  # noqa: I001, PLC0415 (importing it starts Django)
    from dictionary.compounds import checking, store  # noqa: PLC0415

    get_resolver().resolve("/")
    with suppress(Error):
        store.latest().accepted.after("warm")
        checking.read(["warm", "up"])
    connection.close()
    # The dictionary lives as long as the worker; sweeping it would stall requests.
    gc.freeze()
    return application


def _end_with_parent() -> None:
    """A killed `serve` cannot stop its workers, and they would keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def load_worker() -> Any:
    threading.Thread(target=_end_with_parent, daemon=True).start()  # during the warm-up too
    application = load_application()
    from wordchain.serving import gateway, watch  # noqa: PLC0415

    watch.start()
    return gateway.Gateway(application)


def run(address: str, port: int, workers: int) -> None:
    release_database()
    server = Granian(
        "wordchain.server:load_worker",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        backpressure=1024,  # counts open connections, idle ones included
        respawn_failed_workers=True,
        workers_kill_timeout=30,
        log_level=LogLevels.error,
    )
    server.serve(target_loader=load_worker, wrap_loader=False)
