import subprocess
import sys
from pathlib import Path

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,"
CHECKS += "response_schema_conformance"


def test_schemathesis_finds_no_500_and_no_mismatch(new_site, kind, tmp_path):
    site = new_site(kind).start()
    command = [
        Path(sys.executable).with_name("schemathesis"),
        "run",
        f"http://127.0.0.1:{site.port}/api/schema",
    ]
    options = ["--seed=1", "--max-examples=20", f"--checks={CHECKS}", "--phases=coverage,fuzzing"]
    run = subprocess.run(
        [*command, *options], cwd=tmp_path, capture_output=True, encoding="utf-8", check=False
    )
    assert run.returncode == 0, run.stdout[-6000:]
