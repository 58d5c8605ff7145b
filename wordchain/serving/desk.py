"""Runs editors' requests in processes of their own, which start on demand and end when idle.

Within a worker, a long import would share the interpreter's lock with every player's request.
"""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIEnvironment

from wordchain.serving.calling import Answer, call

PROCESSES = 2  # for each worker, so that one editor's import does not hold up another's page
IDLE_SECONDS = 300


class DiedError(Exception):
    pass


class Desk:
    def __init__(self) -> None:
        self._idle: list[tuple[subprocess.Popen[bytes], threading.Timer]] = []
        self._lock = threading.Lock()

    def answer(self, environ: WSGIEnvironment, body: bytes) -> Answer:
        process = self._take()
        pipes: Any = process
        try:
            pickle.dump((environ, body), pipes.stdin)
            pipes.stdin.flush()
            response: Answer = pickle.load(pipes.stdout)  # noqa: S301 (from our own child)
        except (OSError, EOFError, pickle.UnpicklingError):
            process.kill()
            process.wait()
            raise DiedError from None
        timer = threading.Timer(IDLE_SECONDS, self._retire, [process])
        timer.daemon = True
        with self._lock:
            self._idle.append((process, timer))
        timer.start()
        return response

    def _take(self) -> subprocess.Popen[bytes]:
        with self._lock:
            while self._idle:
                process, timer = self._idle.pop()
                timer.cancel()
                if process.poll() is None:
                    return process
        # With the worker's own import path: a checkout may be served from another folder.
        env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        command = [sys.executable, "-P", "-m", __name__]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env)  # noqa: S603

    def _retire(self, process: subprocess.Popen[bytes]) -> None:
        with self._lock:
            if all(process is not idle for idle, _ in self._idle):
                return  # it has just been taken
            self._idle = [each for each in self._idle if each[0] is not process]
        process.communicate()  # which closes its input


def _answer_until_closed() -> None:
    from wordchain.wsgi import application  # noqa: PLC0415 (importing it starts Django)

    requests, responses, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            status, headers, body, rest = call(application, *pickle.load(requests))  # noqa: S301
            pickle.dump(Answer(status, headers, b"".join([body, *(rest or ())])), responses)
            responses.flush()


if __name__ == "__main__":
    _answer_until_closed()
