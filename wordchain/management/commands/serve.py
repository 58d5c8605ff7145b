import logging
import os
import tempfile
import threading
import time
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import Error

from accounts.signing_key import WrongKeyError
from wordchain import bootstrap, metrics, server, storage

logger = logging.getLogger(__name__)

TOP_UP_SECONDS = 6 * 60 * 60


class Command(BaseCommand):
    help = "Migrate, seed what is missing, keep a year of games scheduled, and serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument(
            "--workers",
            type=int,
            default=min(max(os.cpu_count() or 2, 2), 4),
            help="processes to run; default on this machine: %(default)s",
        )
        parser.add_argument(
            "--accept-new-key",
            action="store_true",
            help="start without the key that signed players' cookies, and so lose those players",
        )
        parser.add_argument("--metrics-port", type=int, help="serve Prometheus metrics there")
        parser.add_argument("--metrics-host", default="127.0.0.1", help="default: %(default)s")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        metrics_host, metrics_port = options.get("metrics_host", ""), options.get("metrics_port")
        if workers < 1:
            raise CommandError("--workers must be 1 or more.")
        address = self.free_address(host, port, "--host", "--port")
        if metrics_port is not None:
            if metrics_port == port:
                raise CommandError("--metrics-port must differ from --port.")
            metrics_host = self.free_address(
                metrics_host, metrics_port, "--metrics-host", "--metrics-port"
            )
        try:
            bootstrap.prepare(self.report, accept_new_key=options.get("accept_new_key", False))
        except WrongKeyError as error:
            raise CommandError(error) from None
        except Error as error:
            hint = storage.hint(error) or f"The database failed: {error}. Check DATABASE_URL."
            raise CommandError(hint) from None

        threading.Thread(target=self.keep_scheduled, daemon=True).start()
        shown = f"[{host}]" if ":" in host else host
        self.report(f"Word Chain is at http://{shown}:{port}/ (Ctrl+C stops it)")
        if metrics_port is None:
            server.run(address, port, workers)
            return
        with tempfile.TemporaryDirectory(prefix="wordchain-metrics-") as folder:
            metrics.serve(metrics_host, metrics_port, folder)
            server.run(address, port, workers)

    def free_address(self, host: str, port: int, host_flag: str, port_flag: str) -> str:
        if not 1 <= port <= 65535:
            raise CommandError(f"{port_flag} must be from 1 to 65535.")
        try:
            return server.check_address(host, port)
        except OSError as error:
            advice = f"Try another {host_flag} or {port_flag}."
            raise CommandError(
                f"Cannot listen on {host}:{port}: {error.strerror}. {advice}"
            ) from None

    def report(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()

    def keep_scheduled(self) -> None:
        while True:
            time.sleep(TOP_UP_SECONDS)
            try:
                bootstrap.top_up_schedule(self.report)
            except Error:
                logger.exception("Could not top up the schedule; will try again.")
            finally:
                server.release_database()
