"""Load from wrk, against a server on this machine."""

import json
import re
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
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


@dataclass(frozen=True)
class Speed:
    rate: float
    p99_ms: float
    stolen: float = 0  # the share of processor time that a virtual machine's host kept back


def measure(port: int, route: Route, seconds: int) -> Speed:
    script = [f'wrk.method = "{route.method}"', 'wrk.headers["Content-Type"] = "application/json"']
    if route.body is not None:
        script.append(f"wrk.body = [==[{json.dumps(route.body)}]==]")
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
    with tempfile.TemporaryDirectory() as folder:
        lua = Path(folder) / "request.lua"
        lua.write_text("\n".join(script))
        options = [
            "-t1",
            f"-c{CONNECTIONS}",
            f"-d{seconds}s",
            "--latency",
            "--timeout=30s",
            f"-s{lua}",
        ]
        url = f"http://127.0.0.1:{port}{route.path}"
        before = _ticks()
        report = subprocess.run(
            ["wrk", *options, url], capture_output=True, encoding="utf-8", check=True
        ).stdout
        *spent, stolen = (now - then for now, then in zip(_ticks(), before, strict=True))
    time.sleep(0.3)  # the server is still answering the last requests
    rate = re.search(r"Requests/sec:\s+([\d.]+)", report)
    p99 = re.search(r"99%\s+([\d.]+)(\w+)", report)
    if not rate or not p99 or "Non-2xx" in report:
        raise SystemExit(f"{route.path} failed under load:\n{report}")
    return Speed(
        float(rate[1]), float(p99[1]) * MILLISECONDS[p99[2]], stolen / (sum(spent) + stolen)
    )


def _ticks() -> list[int]:
    """Processor time by kind since the machine started. The last kind is steal."""
    return [int(count) for count in Path("/proc/stat").read_text(encoding="utf-8").split()[1:9]]
