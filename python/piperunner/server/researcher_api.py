"""The routes behind the researcher's key. They read in threads, from a snapshot."""

import tempfile
import time
from collections.abc import Callable, Iterator
from sqlite3 import Connection
from typing import IO

from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from .._study.database import snapshot
from .._study.records import find_participant
from . import export, identity, overview
from .refusals import MIB, Refusal
from .requests import bearer
from .study import OpenStudy


def _number_in(request: Request, name: str) -> int:
    text = request.query_params.get(name, "0")
    if not text.isdecimal() or len(text) > 12:
        raise Refusal(400, "bad-request", detail=f"{name}: expected a whole number")
    return int(text)


def _overview(request: Request, connection: Connection, study: OpenStudy) -> Response:
    find = request.query_params.get("find", "").strip()
    only_flagged = "flagged" in request.query_params
    page = _number_in(request, "page")
    shown = overview.overview(connection, study, time.time(), find, only_flagged, page)
    return JSONResponse({**shown, "isFileChanged": study.is_file_changed()})


def _participant(request: Request, connection: Connection, study: OpenStudy) -> Response:
    participant = find_participant(connection, request.query_params.get("id", ""), study.designs)
    if participant is None:
        raise Refusal(404, "no-such-participant")
    return JSONResponse(overview.details(connection, study, participant, time.time()))


def _log(request: Request, connection: Connection, _study: OpenStudy) -> Response:
    query = "SELECT body FROM logs WHERE id = ?"
    row = connection.execute(query, [_number_in(request, "id")]).fetchone()
    if row is None:
        raise Refusal(404, "no-such-log")
    return Response(row["body"], media_type="application/json")


def _pieces_of(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        while piece := file.read(MIB):
            yield piece


def _download(_request: Request, connection: Connection, _study: OpenStudy) -> Response:
    # The file has no name, so nothing is left of it however the download ends.
    file = tempfile.TemporaryFile()  # noqa: SIM115
    export.write_zip(connection, file)
    file.seek(0)
    return StreamingResponse(_pieces_of(file), media_type="application/zip")


def researcher_routes(study: OpenStudy) -> list[Route]:
    """Under /api."""

    def behind_key(
        path: str, answer: Callable[[Request, Connection, OpenStudy], Response]
    ) -> Route:
        def endpoint(request: Request) -> Response:
            if not identity.is_same(bearer(request), study.researcher_key):
                raise Refusal(401, "bad-key")
            with snapshot(study.path) as connection:
                return answer(request, connection, study)

        return Route(f"/researcher/{path}", endpoint)

    return [
        behind_key("overview", _overview),
        behind_key("participant", _participant),
        behind_key("log", _log),
        behind_key("data", _download),
    ]
