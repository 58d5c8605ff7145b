"""A disk that takes no more, as the limit on a process's file sizes makes it seem."""

import os
import resource
import subprocess
import sys

from tests.processes.servers import Browser, eventually


def test_a_full_disk_shows_in_health_and_a_command_gets_a_hint(new_site, tmp_path):
    site = new_site().start("--workers", 1)
    answer, pid = site.answer(), site.process.pid
    with open(f"/proc/{pid}/task/{pid}/children", encoding="utf-8") as children:  # noqa: PTH123
        (worker,) = map(int, children.read().split())
    usual = resource.prlimit(worker, resource.RLIMIT_FSIZE)
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (1, usual[1]))
    eventually(lambda: Browser(site).request("GET", "/healthz")[1]["storage"] == "full")
    assert Browser(site).request("GET", "/healthz")[0] == Browser(site).solve(answer)[0] == 503
    resource.prlimit(worker, resource.RLIMIT_FSIZE, usual)
    assert Browser(site).solve(answer)[1]["success"]

    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    output = site.spawn("backup", tmp_path / "backup.zip", preexec_fn=fill).communicate()[0]
    assert "Traceback" not in output and ("disk is full" in output or "too large" in output)


def test_a_read_only_data_folder_gives_a_hint(new_site):
    site = new_site()
    for path in (*site.folder.iterdir(), site.folder):
        path.chmod(0o500)
    # Root may write anywhere, unless it gives that power up.
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    for command in (["seed_games", "--days=400"], ["prune"], ["serve", f"--port={site.port}"]):
        run = subprocess.run(
            [*as_a_user, sys.executable, site.code / "manage.py", *command],
            env=site.env,
            capture_output=True,
            encoding="utf-8",
            check=False,
            timeout=120,
        )
        assert (run.returncode, "Traceback" in run.stderr) == (1, False), run.stderr
        assert "writable" in run.stderr
