"""Runs a command with a private PostgreSQL and Redis for the suite to use.

Example: python -m tests.with_servers make test
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack

from tests.processes.servers import Postgres, Redis

with ExitStack() as cleanup:
    postgres = Postgres()
    cleanup.callback(shutil.rmtree, postgres.folder)
    redis = Redis(cleanup.enter_context(tempfile.TemporaryDirectory()))
    for server in (postgres, redis):
        server.start()
        cleanup.callback(server.stop)
    urls = {"TEST_DATABASE_URL": postgres.url("postgres"), "TEST_REDIS_URL": redis.url}
    sys.exit(subprocess.call(sys.argv[1:], env=os.environ | urls))
