"""Real PostgreSQL, Redis and Word Chain processes, on private loopback ports."""

import json
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import psycopg
import redis

ROOT = Path(__file__).parents[2]
FOR_PYTEST = {"DJANGO_ALLOW_ASYNC_UNSAFE", "PYTHONDONTWRITEBYTECODE", "PYTHONWARNDEFAULTENCODING"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(check, seconds=120):
    """Waits for something to come true. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError, redis.RedisError, psycopg.OperationalError):
            if result := check():
                return result
        time.sleep(0.05)
    raise AssertionError(f"{check} never came true")


class Redis:
    def __init__(self, folder):
        self.port, self.folder = free_port(), folder
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url)

    def start(self, *options):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        command += options
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        eventually(self.client.ping)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def sets(self):
        return self.client.keys("wordchain:*:compounds")

    def has_compounds(self):
        return any(self.client.sismember(key, "cow bell") for key in self.sets())


class Postgres:
    @staticmethod
    def programs():
        on_path = shutil.which("pg_ctl")
        return (
            Path(on_path).parent
            if on_path
            else max(Path("/usr/lib/postgresql").glob("*/bin"), default=None)
        )

    def __init__(self):
        self.port, self.folder = free_port(), tempfile.mkdtemp(prefix="wordchain-postgres-")
        self.user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-sync")

    def _run(self, program, *arguments):
        command = [self.programs() / program, "-D", self.folder, *arguments]
        subprocess.run(
            command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )

    def start(self):
        self._run(
            "pg_ctl", "start", "-l", "log", "-o", f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        )

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=fast")

    @contextmanager
    def frozen(self):
        pid = Path(self.folder, "postmaster.pid").read_text(encoding="utf-8").split()[0]
        os.kill(int(pid), signal.SIGSTOP)
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text(encoding="utf-8").split()

        def tell(pids, what):
            for each in pids:
                with suppress(ProcessLookupError):  # a session that has just ended
                    os.kill(int(each), what)

        tell(children, signal.SIGSTOP)
        try:
            yield
        finally:
            tell([pid, *children], signal.SIGCONT)

    def url(self, name):
        return f"postgres://postgres@127.0.0.1:{self.port}/{name}"

    def create(self, name, template="template0"):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)


class PgBouncer:
    """Gives each transaction the next of its sessions."""

    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")

    def __init__(self, postgres):
        self.port = free_port()
        settings = Path(postgres.folder, "pgbouncer.ini")
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 4\n"
            "min_pool_size = 4\nserver_round_robin = 1\n",
            encoding="utf-8",
        )
        self.process = subprocess.Popen([self.program, "--quiet", settings], user=postgres.user)
        eventually(lambda: psycopg.connect(self.url("postgres")).close() is None)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def url(self, name):
        return f"postgres://postgres@127.0.0.1:{self.port}/{name}"


class Site:
    def __init__(self, folder, database_url="", *, code=ROOT, **settings):
        self.folder, self.database_url, self.code = folder, database_url, code
        self.port, self.process = free_port(), None
        self.env = {
            **{name: value for name, value in os.environ.items() if name not in FOR_PYTEST},
            "PYTHONUTF8": "1",
            "DJANGO_SETTINGS_MODULE": "wordchain.settings",
            "WORDCHAIN_DATA_DIR": str(folder),
            "WORDCHAIN_RATE_LIMITS": "off",
            "DATABASE_URL": database_url,
            "REDIS_URL": "",
            **settings,
        }

    def spawn(self, *arguments, **options):
        command = [sys.executable, self.code / "manage.py", *map(str, arguments)]
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, **options}
        return subprocess.Popen(
            command, env=self.env, encoding="utf-8", start_new_session=True, **options
        )

    def manage(self, *arguments, status=0):
        process = self.spawn(*arguments)
        output = process.communicate()[0]
        assert process.returncode == status, output
        return output

    def launch(self, *options):
        self.log = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115
        self.process = self.spawn(
            "serve", "--port", self.port, "--workers", 2, *options, stdout=self.log
        )
        return self

    def ready(self):
        def answers():
            assert self.process.poll() is None, self.output()
            return Browser(self).request("GET", "/healthz")[0] == 200

        eventually(answers)
        return self

    def start(self, *options):
        return self.launch(*options).ready()

    def output(self):
        self.log.seek(0)
        return self.log.read()

    def kill(self):
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None

    def connect(self):
        if self.database_url:
            return psycopg.connect(self.database_url, autocommit=True)
        return sqlite3.connect(self.folder / "wordchain.sqlite3", timeout=30, isolation_level=None)

    def query(self, sql):
        with closing(self.connect()) as connection:
            return connection.execute(sql).fetchall()

    def answer(self):
        number = Browser(self).request("GET", "/game")[1]["number"]
        route = self.query(f"SELECT route FROM puzzles_game WHERE number = {number}")[0][0]
        return number, json.loads(route) if isinstance(route, str) else route


class Browser:
    def __init__(self, site, cookie=""):
        self.site, self.cookie = site, cookie

    def request(self, method, path, body=None, **more):
        """A body of bytes in a list is sent in chunks."""
        headers = {"Content-Type": "application/json", **more}
        if self.cookie:
            headers["Cookie"] = self.cookie.encode()
        if isinstance(body, dict):
            body = json.dumps(body)
        with closing(HTTPConnection("127.0.0.1", self.site.port, timeout=60)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            self.headers = response.headers
            self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
            content = response.read()
            is_json = "json" in response.getheader("Content-Type", "")
            return response.status, json.loads(content or "null") if is_json else content

    def solve(self, answer):
        return self.request("PUT", "/soln", {"game": answer[0], "chain": answer[1]})

    def solved(self):
        return self.request("GET", "/stats")[1]["solved"]

    def links(self, first, second):
        return self.request("POST", "/chain", {"chain": [first, second]})[1]["valid"]
