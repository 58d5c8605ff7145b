"""Load from wrk, against a server on this machine."""

import json
import re
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

CONNECTIONS = 32
MOST_WRITES_A_SECOND = 5000
MILLISECONDS = {"us": 0.001, "ms": 1, "s": 1000}


@dataclass(frozen=True)
class Route:
    path: str
    method: str = "GET"
    body: object = None
    cookie: str = ""
    new_cookie: Callable[[], str] | None = None  # makes another for each request
    scheme: str = "http"


@dataclass(frozen=True)
class Visit:
    """Requests that one new player sends in order, keeping the cookie. Its rate counts visits."""

    steps: tuple[Route, ...]


@dataclass(frozen=True)
class Speed:
    rate: float
    p99_ms: float
    stolen: float = 0  # the share of processor time that a virtual machine's host kept back


# With a thread for each connection, each has its own place in the visit.
VISIT = """
at, cookie = 1, nil
function request()
  local step = steps[at]
  local headers = {["Content-Type"] = "application/json", Cookie = cookie}
  return wrk.format(step.method, step.path, headers, step.body)
end
function response(status, headers)
  at = at % #steps + 1
  local given = headers["set-cookie"] or headers["Set-Cookie"] or cookie
  cookie = at > 1 and given:match("[^;]*") or nil
end
"""


def measure(port: int, route: Route | Visit, seconds: int) -> Speed:
    if isinstance(route, Route):
        return _run(port, route.path, _script(route, seconds), seconds, scheme=route.scheme)
    steps = ", ".join(
        f'{{method="{step.method}", path="{step.path}", body={_body(step)}}}'
        for step in route.steps
    )
    # Long enough that the unfinished visits at the end hardly count.
    speed = _run(port, "/", f"steps = {{{steps}}}{VISIT}", 3 * seconds, threads=CONNECTIONS)
    return replace(speed, rate=speed.rate / len(route.steps))


def _body(route: Route) -> str:
    return "nil" if route.body is None else f"[==[{json.dumps(route.body)}]==]"


def _script(route: Route, seconds: int) -> str:
    script = [
        f'wrk.method = "{route.method}"',
        'wrk.headers["Content-Type"] = "application/json"',
        f"wrk.body = {_body(route)}",
    ]
    if route.cookie:
        script.append(f'wrk.headers["Cookie"] = "{route.cookie}"')
    if route.new_cookie:
        cookies = ", ".join(
            f'"{route.new_cookie()}"' for _ in range(seconds * MOST_WRITES_A_SECOND)
        )
        script.append(f"cookies = {{{cookies}}}")
        script.append(
            "function request() wrk.headers.Cookie = table.remove(cookies); return wrk.format() end"
        )
    return "\n".join(script)


def _run(
    port: int, path: str, script: str, seconds: int, threads: int = 1, scheme: str = "http"
) -> Speed:
    with tempfile.TemporaryDirectory() as folder:
        lua = Path(folder) / "request.lua"
        lua.write_text(script, encoding="utf-8")
        options = [f"-t{threads}", f"-c{CONNECTIONS}", f"-d{seconds}s", f"-s{lua}"]
        url = f"{scheme}://127.0.0.1:{port}{path}"
        command = ["wrk", *options, "--latency", "--timeout=30s", url]
        before = _ticks()
        report = subprocess.check_output(command, encoding="utf-8")
        *spent, stolen = (now - then for now, then in zip(_ticks(), before, strict=True))
    time.sleep(0.3)  # the server is still answering the last requests
    rate = re.search(r"Requests/sec:\s+([\d.]+)", report)
    p99 = re.search(r"99%\s+([\d.]+)(\w+)", report)
    if not rate or not p99 or "Non-2xx" in report:
        raise SystemExit(f"{path} failed under load:\n{report}")
    return Speed(
        float(rate[1]), float(p99[1]) * MILLISECONDS[p99[2]], stolen / (sum(spent) + stolen)
    )


def _ticks() -> list[int]:
    """Processor time by kind since the machine started. The last kind is steal."""
    return [int(count) for count in Path("/proc/stat").read_text(encoding="utf-8").split()[1:9]]
