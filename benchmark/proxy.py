"""The nginx example, as it is but for its ports and paths, in front of a site on this machine."""

import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

EXAMPLE = Path(__file__).parents[1] / "deploy" / "nginx.conf"
PROGRAM = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
CERTIFICATE = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"


@contextmanager
def running(site_port: int) -> Iterator[int]:
    """Yields its HTTPS port. The certificate is its own."""
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        plain, secure = (probe.getsockname()[1] for probe in (a, b))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)  # as root, nginx runs its workers as another user
        files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
        subprocess.run([*CERTIFICATE.split(), *files], cwd=folder, check=True, capture_output=True)
        example = EXAMPLE.read_text(encoding="utf-8")
        for theirs, ours in {
            "127.0.0.1:8000": f"127.0.0.1:{site_port}",
            "listen 80": f"listen 127.0.0.1:{plain}",
            "listen 443": f"listen 127.0.0.1:{secure}",
            "/var/cache": folder,
            "/etc/letsencrypt/live/words.example.com": folder,
        }.items():
            example = example.replace(theirs, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        settings = Path(folder, "nginx.conf")
        http = f"http {{ access_log off; {scratch}\n{example}}}"
        settings.write_text(f"daemon off; pid {folder}/pid; events {{}} {http}", encoding="utf-8")
        with subprocess.Popen([str(PROGRAM), "-e", "stderr", "-c", settings]) as process:
            try:
                while process.poll() is None and not _is_open(secure):
                    time.sleep(0.05)
                yield secure
            finally:
                process.terminate()


def _is_open(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
