"""Measures the site with wrk on loopback. Linux only. The results are in docs/speed.md."""

import argparse
import os
import secrets
import shutil
import tempfile
from importlib import import_module

import django
from django.db import connection

parser = argparse.ArgumentParser("benchmark", description=__doc__)
parser.add_argument("--players", type=int, default=100_000)
parser.add_argument("--seconds", type=int, default=1, help="for each route in each round")
parser.add_argument("--workers", type=int, default=2)
parser.add_argument("--database-url", default="", help="an empty database (default: SQLite)")
parser.add_argument("--redis-url", default="")
parser.add_argument("--gunicorn", action="store_true", help="compare with it, if installed")
parser.add_argument("--beside", metavar="COMMIT", help="measure that commit too, turn about")
parser.add_argument("--beside-database-url", default="", help="another empty one, for it")
parser.add_argument("--beside-redis-url", default="")
parser.add_argument("--jobs", action="store_true", help="time starts, imports and turns instead")
parser.add_argument("--stalls", action="store_true", help="time players' waits beside editors")
parser.add_argument("--nginx", action="store_true", help="compare routes through the nginx example")
options = vars(parser.parse_args())
jobs, stalls, nginx = map(options.pop, ("jobs", "stalls", "nginx"))
if not (jobs or stalls) and not shutil.which("wrk"):
    parser.error("wrk is not on PATH (for example: apt install wrk).")
if options["beside"] and bool(options["database_url"]) != bool(options["beside_database_url"]):
    parser.error("Give both --database-url and --beside-database-url, or neither.")

with tempfile.TemporaryDirectory() as folder:
    os.environ.update(
        DJANGO_SETTINGS_MODULE="benchmark.settings",
        WORDCHAIN_DATA_DIR=folder,
        WORDCHAIN_RATE_LIMITS="off",
        WORDCHAIN_SECRET_KEY=secrets.token_urlsafe(48),
        DATABASE_URL=options.pop("database_url"),
        REDIS_URL=options.pop("redis_url"),
    )
    django.setup()
    if connection.introspection.table_names():
        parser.error("The database must be empty: the benchmark fills it with made-up players.")
    # These import models, which need the set-up.
    if jobs:
        import_module("benchmark.jobs").run(options["workers"])
    elif stalls:
        import_module("benchmark.stalls").run(options["workers"])
    elif nginx:
        import_module("benchmark.report").through_nginx(options["workers"], options["seconds"])
    else:
        import_module("benchmark.report").run(**options)
