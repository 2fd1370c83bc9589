"""The routes that a participant's page calls."""

import asyncio
import time
from sqlite3 import Connection
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from .._study.records import Participant
from . import checking, enrolment, identity, intake, progress
from .refusals import MOST_LOG_BYTES, RateLimit
from .requests import Bodies, bearer
from .session import front_page, session_of
from .study import OpenStudy
from .writer import Job, Result

# Checking a smaller log takes less time than handing it to a thread.
_BYTES_WORTH_A_THREAD = 50_000


class ParticipantApi:
    """Each write is answered only once it is on disk."""

    def __init__(self, study: OpenStudy) -> None:
        self._study = study
        self._bodies = Bodies()
        # A class shares one IP address, and none is looked at, so all joins share one limit.
        self._joins = RateLimit(burst=5_000, per_second=50)
        self._requests = RateLimit(burst=1_000, per_second=10)

    def routes(self) -> list[Route]:
        """Under /api."""
        return [
            Route("/study", self._front_page),
            Route("/join", self._join, methods=["POST"]),
            Route("/session", self._session),
            Route("/logs", self._take_log, methods=["POST"]),
            Route("/progress", self._take_report, methods=["POST"]),
            Route("/finish", self._finish, methods=["POST"]),
        ]

    async def _write(self, job: Job[Result]) -> Result:
        return await asyncio.wrap_future(self._study.writer.submit(job))

    def _sender(self, connection: Connection, request: Request) -> Participant:
        return identity.authenticate(connection, self._study, bearer(request))

    def _admit(self, connection: Connection, request: Request) -> Participant:
        """Refuses a stranger or a flood before any body is read."""
        participant = self._sender(connection, request)
        self._requests.spend(participant.handle)
        return participant

    async def _front_page(self, _request: Request) -> Response:
        return JSONResponse(front_page(self._study))

    async def _join(self, request: Request) -> Response:
        self._joins.spend("everyone")
        joining = await self._bodies.form(request, enrolment.Joining)

        def join(connection: Connection) -> dict[str, Any]:
            participant = enrolment.join(connection, self._study, joining, time.time())
            return session_of(connection, participant)

        return JSONResponse({"token": joining.token, **await self._write(join)})

    async def _session(self, request: Request) -> Response:
        with self._study.quick_read() as connection:
            return JSONResponse(session_of(connection, self._admit(connection, request)))

    async def _take_log(self, request: Request) -> Response:
        with self._study.quick_read() as connection:
            participant = self._admit(connection, request)
        async with self._bodies.read(request, MOST_LOG_BYTES) as body:
            if len(body) < _BYTES_WORTH_A_THREAD:
                arrival = checking.check(body, participant, self._study.quick_read)
            else:
                arrival = await run_in_threadpool(
                    checking.check, body, participant, self._study.quick_read
                )

            def store(connection: Connection) -> None:
                intake.store(connection, self._sender(connection, request), arrival, time.time())

            await self._write(store)
        # The flags are the researcher's to know.
        return JSONResponse({"stored": True})

    async def _record(self, request: Request) -> progress.Report:
        with self._study.quick_read() as connection:
            self._admit(connection, request)
        report = await self._bodies.form(request, progress.Report)

        def record(connection: Connection) -> None:
            progress.record(connection, self._sender(connection, request), report, time.time())

        await self._write(record)
        return report

    async def _take_report(self, request: Request) -> Response:
        await self._record(request)
        return JSONResponse({"stored": True})

    async def _finish(self, request: Request) -> Response:
        report = await self._record(request)

        def finish(connection: Connection) -> dict[str, str | None]:
            participant = self._sender(connection, request)
            code = progress.finish(connection, self._study, participant, report, time.time())
            address = identity.completion_address(self._study, participant.id, code)
            return {"code": code, "address": address}

        return JSONResponse(await self._write(finish))
