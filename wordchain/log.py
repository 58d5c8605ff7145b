import logging
import re

UUID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if record.name == "django.security.DisallowedHost":
            # Any scanner can cause it, and the traceback would say nothing more.
            record.exc_info = None
            record.msg = str(record.msg).replace("ALLOWED_HOSTS", "WORDCHAIN_ALLOWED_HOSTS")
        # A player's is a credential, and a database's message may quote it.
        return UUID.sub("<uuid>", super().format(record))
