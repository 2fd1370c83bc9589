"""Who a request is from: ids, tokens, personal links and completion codes."""

import base64
import hashlib
import hmac
import re
import secrets
import unicodedata
from sqlite3 import Connection
from urllib.parse import quote, urlencode

from .._study.records import Participant
from .refusals import LONGEST_ID, Refusal
from .study import OpenStudy

# No 0, O, 1, I or L, which people mistake for each other.
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
_CODE_LENGTH = 8
# What is left in a link that a recruiting platform has not filled in.
_PLACEHOLDER = re.compile(r"\{\{|\$\{|\[%|^%\w+%$")
_MOST_TOKENS_EACH = 20


def clean_id(given: str | int) -> str:
    """A participant's id, in one spelling."""
    id = unicodedata.normalize("NFC", str(given)).strip()
    if not 0 < len(id) <= LONGEST_ID or not id.isprintable():
        raise Refusal(400, "not-a-participant-id", most=LONGEST_ID)
    if _PLACEHOLDER.search(id):
        raise Refusal(400, "unfilled-id", got=id)
    return id


def made_up_id() -> str:
    """An id that a participant can read out to the researcher."""
    return "P-" + "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def _signature(study: OpenStudy, id: str) -> str:
    return base64.urlsafe_b64encode(study.sign("link", id)[:18]).decode()


def personal_link(study: OpenStudy, id: str, base: str = "") -> str:
    """It is signed and not stored. A browser sends no server the part after the #."""
    return f"{base}#{urlencode({'id': id, 'pass': _signature(study, id)})}"


def researchers_link(study: OpenStudy, base: str) -> str:
    """The researcher's page, with its key."""
    return f"{base}researcher#{urlencode({'key': study.researcher_key})}"


def is_same(given: str, secret: str) -> bool:
    """Compares in a time that says nothing about the secret."""
    return hmac.compare_digest(given.encode(), secret.encode())


def check_pass(study: OpenStudy, id: str, given: str) -> None:
    """Refuses a personal link that this study did not make."""
    if not is_same(given, _signature(study, id)):
        raise Refusal(403, "bad-link")


def own_code(study: OpenStudy, id: str) -> str:
    """A completion code that is this participant's alone."""
    digest = study.sign("code", id)[:_CODE_LENGTH]
    return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest)


def completion_address(study: OpenStudy, id: str, code: str) -> str | None:
    """Where a participant who has finished is sent on to."""
    address = study.file.completion.address
    if address is None:
        return None
    return address.replace("{participant}", quote(id, "")).replace("{code}", quote(code, ""))


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def holder_of(connection: Connection, study: OpenStudy, token: str) -> Participant | None:
    """Whose token it is."""
    query = """SELECT participants.* FROM tokens JOIN participants ON participant = id
        WHERE digest = ?"""
    row = connection.execute(query, [_digest(token)]).fetchone()
    return Participant.of(connection, row, study.designs) if row else None


def grant(connection: Connection, id: str, token: str) -> None:
    """Only its hash is stored. Earlier tokens last, since another device may hold logs."""
    connection.execute("INSERT INTO tokens VALUES (?, ?)", [_digest(token), id])
    connection.execute(
        """DELETE FROM tokens WHERE rowid IN (SELECT rowid FROM tokens WHERE participant = ?
            ORDER BY rowid DESC LIMIT -1 OFFSET ?)""",
        [id, _MOST_TOKENS_EACH],
    )


def authenticate(connection: Connection, study: OpenStudy, token: str) -> Participant:
    """The holder of a token, who may have been deleted since the request began."""
    holder = holder_of(connection, study, token)
    if holder is None:
        raise Refusal(401, "bad-token")
    return holder
