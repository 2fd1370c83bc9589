"""Reads a request within the limits."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect, Request

from .reading import place_of
from .refusals import (
    LONGEST_SILENCE_IN_A_BODY,
    MIB,
    MOST_BYTES_ARRIVING,
    MOST_FORM_BYTES,
    Refusal,
)

Form = TypeVar("Form", bound=BaseModel)
_SECONDS_TO_WAIT_WHEN_BUSY = 5


def bearer(request: Request) -> str:
    """The token or key in a request, or nothing."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


class Bodies:
    """Keeps the bodies that are in memory together under a limit."""

    def __init__(self) -> None:
        self._bytes_held = 0

    @asynccontextmanager
    async def read(self, request: Request, most: int) -> AsyncIterator[bytes]:
        """The body. One that says it is too large is refused unread."""
        declared = request.headers.get("Content-Length", "")
        if declared.isdecimal() and float(declared) > most:
            raise _too_large(most)
        body = bytearray()
        try:
            pieces = request.stream()
            while piece := await _next_of(pieces):
                if len(body) + len(piece) > most:
                    raise _too_large(most)
                if self._bytes_held + len(piece) > MOST_BYTES_ARRIVING:
                    raise Refusal(503, "too-busy", retry_after=_SECONDS_TO_WAIT_WHEN_BUSY)
                self._bytes_held += len(piece)
                body += piece
            yield bytes(body)
        finally:
            self._bytes_held -= len(body)

    async def form(self, request: Request, model: type[Form]) -> Form:
        """The body as a model, read as JSON whatever type it claims."""
        async with self.read(request, MOST_FORM_BYTES) as body:
            try:
                return model.model_validate_json(body or b"{}")
            except ValidationError as error:
                first = error.errors()[0]
                detail = f"{place_of(first['loc'])[:100] or 'the body'}: {first['msg']}"
                raise Refusal(400, "bad-request", detail=detail) from None


def _too_large(most: int) -> Refusal:
    return Refusal(413, "body-too-large", mib=most // MIB)


async def _next_of(pieces: AsyncIterator[bytes]) -> bytes:
    try:
        async with asyncio.timeout(LONGEST_SILENCE_IN_A_BODY):
            return await anext(pieces, b"")
    except (TimeoutError, ClientDisconnect):
        raise Refusal(408, "body-cut-off") from None
