"""Takes each request whole, and only then gives it to Django, in one of several lanes.

A slow sender waits here, and costs no thread. Reads, writes and costly reads each have a lane with
one thread, so a write that waits for the database keeps no read waiting. Editors' pages run in
other processes.
"""

import asyncio
import json
import re
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http import HTTPStatus
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from asgiref.wsgi import WsgiToAsgiInstance
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error, close_old_connections
from django.http import parse_cookie

from common.tables.limits import MAX_BYTES, TOO_BIG
from wordchain.api.errors import Unavailable, error_body
from wordchain.api.parsing import MAX_BODY_BYTES
from wordchain.observing import ARRIVED
from wordchain.serving import desk, watch
from wordchain.serving.calling import Answer, call

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

BODY_SECONDS = 10
UPLOAD_SECONDS = 120
MAX_UPLOAD_BYTES = 3 * MAX_BYTES  # so that a file a little too big gets the form's own message
MAX_EDITORS = 8  # requests at once, each of which may hold an upload
MALFORMED = "The request is malformed."
TOO_SLOW = "The request’s body did not arrive in time."
COSTLY = re.compile(
    r"/(puzzle|me|api/schema|admin/login/|lastletter/(words|rounds/latest|.*flashcards))"
)
# Whatever else is under /admin/ goes to the desk, if it comes with a session.
LIGHT_ADMIN = re.compile(r"/admin/(login|logout|progress|jsi18n)/")


class RefusalError(Exception):
    def __init__(self, status: HTTPStatus, code: str, message: str) -> None:
        super().__init__(message)
        headers = [("Content-Type", "application/json"), ("Connection", "close")]
        if status is HTTPStatus.SERVICE_UNAVAILABLE:
            headers.append(("Retry-After", str(Unavailable.wait)))
        self.answer = Answer(status, headers, json.dumps(error_body(code, message)).encode())


def _unavailable() -> RefusalError:
    return RefusalError(
        HTTPStatus.SERVICE_UNAVAILABLE, Unavailable.default_code, Unavailable.default_detail
    )


class Gateway:
    """An ASGI application around the WSGI one."""

    def __init__(self, application: WSGIApplication) -> None:
        self.application = application
        self.reads, self.writes, self.costly = (ThreadPoolExecutor(1) for _ in range(3))
        self.desk, self.desk_lane = desk.Desk(), ThreadPoolExecutor(desk.PROCESSES)
        self.editors = 0

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        try:
            answer = await self._answer(_environ(scope), receive)
        except RefusalError as refusal:
            answer = refusal.answer
        except ConnectionError:
            return
        headers = [
            (name.encode(), value.strip().encode("latin-1")) for name, value in answer.headers
        ]
        await send({"type": "http.response.start", "status": answer.status, "headers": headers})
        if answer.rest is None:
            await send({"type": "http.response.body", "body": answer.body})
            return
        with closing(answer.rest):
            await send({"type": "http.response.body", "body": answer.body, "more_body": True})
            for piece in answer.rest:
                await send({"type": "http.response.body", "body": piece, "more_body": True})
        await send({"type": "http.response.body"})

    async def _answer(self, environ: WSGIEnvironment, receive: Receive) -> Answer:
        path, run = environ["PATH_INFO"], asyncio.get_running_loop().run_in_executor
        is_desk_work = path.startswith("/admin/") and not LIGHT_ADMIN.fullmatch(path)
        if is_desk_work and await run(self.reads, _has_session, environ):
            return await self._for_an_editor(environ, receive)
        # One byte over is enough for the API to refuse it in its own words.
        body = await _body(environ, receive, MAX_BODY_BYTES + 1, BODY_SECONDS)
        lane = self.reads if environ["REQUEST_METHOD"] in {"GET", "HEAD"} else self.writes
        lane = self.costly if COSTLY.fullmatch(path) else lane
        return await run(lane, self._call, environ, body)

    def _call(self, environ: WSGIEnvironment, body: bytes) -> Answer:
        watch.before_request()
        return call(self.application, environ, body)

    async def _for_an_editor(self, environ: WSGIEnvironment, receive: Receive) -> Answer:
        if int(environ.get("CONTENT_LENGTH") or 0) > MAX_UPLOAD_BYTES:
            raise RefusalError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large", TOO_BIG)
        if self.editors >= MAX_EDITORS:
            raise _unavailable()
        self.editors += 1
        try:
            body = await _body(environ, receive, MAX_UPLOAD_BYTES, UPLOAD_SECONDS)
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self.desk_lane, self.desk.answer, environ, body)
        except desk.DiedError:
            raise _unavailable() from None
        finally:
            self.editors -= 1


def _has_session(environ: WSGIEnvironment) -> bool:
    """Only a login stores one. A made-up cookie must not take an editor's place."""
    key = parse_cookie(environ.get("HTTP_COOKIE", "")).get(settings.SESSION_COOKIE_NAME)
    watch.before_request()
    try:
        return key is not None and SessionStore().exists(key)
    except Error:
        raise _unavailable() from None
    finally:
        close_old_connections()


def _environ(scope: Message) -> WSGIEnvironment:
    adapter: Any = WsgiToAsgiInstance(None)  # type: ignore[no-untyped-call]
    # In the environ, X_Forwarded_For would pass for the proxy's X-Forwarded-For.
    adapter.scope = {**scope, "headers": [h for h in scope["headers"] if b"_" not in h[0]]}
    try:
        environ = adapter.build_environ(scope, None)
    except ValueError:
        raise RefusalError(HTTPStatus.BAD_REQUEST, "bad_request", MALFORMED) from None
    return {name: value for name, value in environ.items() if isinstance(value, str)}


async def _body(environ: WSGIEnvironment, receive: Receive, most: int, seconds: int) -> bytes:
    wanted, body = min(int(environ.get("CONTENT_LENGTH") or 0), most), bytearray()
    try:
        if wanted:
            async with asyncio.timeout(seconds):
                while len(body) < wanted:
                    message = await receive()
                    body += message.get("body", b"")
                    if len(body) < wanted and not message.get("more_body"):
                        raise ConnectionError
    except TimeoutError:
        raise RefusalError(HTTPStatus.REQUEST_TIMEOUT, "timeout", TOO_SLOW) from None
    environ[ARRIVED] = time.time()
    return bytes(body)
