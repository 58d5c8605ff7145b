from collections.abc import Iterable, Iterator, Mapping, Sequence
from tempfile import SpooledTemporaryFile

from django.http import FileResponse, HttpResponse, HttpResponseBase
from django.utils.http import content_disposition_header
from rest_framework.utils.encoders import JSONEncoder

from common.tables.writer import write_csv

IN_MEMORY_BYTES = 1024 * 1024


def csv_download(name: str, rows: Iterable[Sequence[object]]) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    write_csv(response, rows)
    return response


def json_download(name: str, parts: Mapping[str, object]) -> HttpResponseBase:
    """A part that is an iterator is written item by item, so none need fit in memory."""
    file = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115 (the response closes it)
    for piece in _json_pieces(parts):
        file.write(piece.encode())
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    is_large = file.tell() > IN_MEMORY_BYTES
    file.seek(0)
    if is_large:
        return FileResponse(file, as_attachment=True, filename=name)
    with file:
        return HttpResponse(file.read(), "application/json", headers=headers)


def _json_pieces(parts: Mapping[str, object]) -> Iterator[str]:
    encode = JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    yield "{"
    for place, (name, part) in enumerate(parts.items()):
        yield f"{',' * bool(place)}{encode(name)}:"
        if isinstance(part, Iterator):
            yield "["
            yield from ("," * bool(at) + encode(item) for at, item in enumerate(part))
            yield "]"
        else:
            yield encode(part)
    yield "}"
