"""The real settings, kept away from the real data folder."""

import atexit
import os
import shutil
import tempfile
from urllib.parse import urlsplit

_folder = tempfile.mkdtemp(prefix="wordchain-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("WORDCHAIN_")]:
    del os.environ[_name]
os.environ["WORDCHAIN_DATA_DIR"] = _folder
# Only these opt in to servers: an operator's own DATABASE_URL or REDIS_URL is never touched.
for _name in ("DATABASE_URL", "REDIS_URL"):
    os.environ[_name] = os.environ.get(f"TEST_{_name}", "")
if os.environ["REDIS_URL"]:  # parallel workers each take a Redis database of their own
    _worker = os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")
    os.environ["REDIS_URL"] = (
        urlsplit(os.environ["REDIS_URL"])._replace(path=f"/{_worker}").geturl()
    )
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"  # Playwright runs an event loop in this thread

from wordchain.settings import *  # noqa: E402, F403
from wordchain.settings import DATA_DIR, DATABASES  # noqa: E402

_database = DATABASES["default"]
if _database["ENGINE"].endswith("sqlite"):
    # A file, so that threads contend for it as workers do.
    _database["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    _database["CONN_MAX_AGE"] = 0
else:
    _database["OPTIONS"]["pool"]["max_size"] = 25

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # or every test client would index the static files anew
