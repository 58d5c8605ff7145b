"""The server under measurement."""

import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from benchmark.sites import Site


@contextmanager
def running(
    workers: int, *, gunicorn: bool = False, site: Site | None = None
) -> Iterator[tuple[int, int]]:
    """Yields its port and process id as soon as it answers."""
    site = site or Site()
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["manage.py", "serve", f"--port={port}"]
    if gunicorn:
        command = ["-m", "gunicorn", f"--bind=127.0.0.1:{port}", "wordchain.wsgi"]
    command = [site.python, *command, f"--workers={workers}"]
    with subprocess.Popen(
        command, cwd=site.code, env=site.env, stdout=subprocess.DEVNULL
    ) as process:
        try:
            while not _answers(port):
                if process.poll() is not None:
                    raise SystemExit("The server did not start.")
                time.sleep(0.02)
            yield port, process.pid
        finally:
            process.terminate()


def worker_megabytes(pid: int) -> float:
    """The largest worker's resident memory."""
    workers = Path(f"/proc/{pid}/task/{pid}/children").read_text(encoding="utf-8").split()
    statuses = (Path(f"/proc/{worker}/status").read_text(encoding="utf-8") for worker in workers)
    return max(int(status.split("VmRSS:")[1].split()[0]) for status in statuses) / 1024


def _answers(port: int) -> bool:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        try:
            connection.request("GET", "/game")
            return connection.getresponse().status == 200
        except OSError:
            return False
