"""An editor who works through a running site's admin."""

import re
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

Fields = dict[str, object]


class Editor:
    """Sends the admin's forms, and agrees to whatever it asks."""

    def __init__(self, port: int, name: str, password: str) -> None:
        self.root, self.cookies = f"http://127.0.0.1:{port}", CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))
        self.get("/admin/login/")
        self.post("/admin/login/?next=/admin/", username=name, password=password)

    def get(self, path: str) -> str:
        return str(self.opener.open(self.root + path).read().decode())

    def post(self, path: str, **fields: object) -> str:
        token = next(cookie.value for cookie in self.cookies if cookie.name == "csrftoken")
        body = encode_multipart(BOUNDARY, {**fields, "csrfmiddlewaretoken": token})
        request = Request(self.root + path, body, {"Content-Type": MULTIPART_CONTENT})  # noqa: S310
        page = str(self.opener.open(request).read().decode())
        if "Before you go on" in page and "agreed" not in fields:
            return self.post(path, **fields, agreed=_value(page, "agreed"))
        return page

    def preview(self, path: str, file: Path) -> Fields:
        """Returns what confirms it."""
        with file.open("rb") as upload:
            page = self.post(path, file=upload)
        return {"upload": _value(page, "upload"), "confirm": _value(page, "confirm")}


def _value(page: str, name: str) -> str:
    found = re.search(rf'name="{name}"(?:[^>]* value="([^"]*)")?', page)
    if found is None:
        raise SystemExit(f"The admin's page has no field {name}.")
    return found[1] or "yes"
