"""Runs a WSGI application to its answer, on the calling thread."""

import io
from collections.abc import Generator
from contextlib import closing
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.db import close_old_connections

IN_MEMORY_BYTES = 512 * 1024


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes
    rest: Generator[bytes, None, None] | None = None  # of a long file, to be read as it is sent


def call(application: WSGIApplication, environ: WSGIEnvironment, body: bytes) -> Answer:
    started: list[Any] = []

    def start(status: str, headers: list[tuple[str, str]], *_error: object) -> Any:
        started[:] = int(status[:3]), headers

    response: Any = application(environ | {"wsgi.input": io.BytesIO(body)}, start)
    status, headers = started
    if not response.streaming:
        with closing(response):
            return Answer(status, headers, response.content)
    pieces, first = _closed_after(response), bytearray()
    for piece in pieces:
        first += piece
        if len(first) > IN_MEMORY_BYTES:
            close_old_connections()  # this thread's, as another will close the response
            return Answer(status, headers, bytes(first), pieces)
    return Answer(status, headers, bytes(first))


def _closed_after(response: Any) -> Generator[bytes, None, None]:
    with closing(response):
        yield from response
