"""The SQLite file: its format, its transactions, and plain words for whatever goes wrong with it.

It uses SQLite's rollback journal, so that at rest a scorebook is one file, which is safe to copy. Only SQLite opens
it: on POSIX, closing a file by any other route would drop the locks that another thread holds on it.
"""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import get_native_id
from typing import Any

from kitgen.errors import KitgenError, Message, Place, Task
from kitgen.files import is_file, lack_of_room

FORMAT_VERSION = 1
SUFFIX = ".scorebook"
"""The usual one. Any name will do."""
APPLICATION_ID = int.from_bytes(b"kitg")
PATIENCE_SECONDS = 60
"""How long a change waits for another program's."""

_LARGEST_PACKED = 200_000_000

# Every BLOB is JSON, packed by zlib, whose checksum shows damage that SQLite cannot see.
_SCHEMA = """
CREATE TABLE copies (name TEXT PRIMARY KEY, content BLOB NOT NULL);
CREATE TABLE games (
    number INTEGER PRIMARY KEY, day INTEGER NOT NULL, away TEXT NOT NULL, home TEXT NOT NULL,
    of_day INTEGER NOT NULL, series TEXT NOT NULL, turn INTEGER NOT NULL,
    real_away INTEGER, real_home INTEGER, real_forfeit TEXT,
    away_score INTEGER, home_score INTEGER, forfeit TEXT, played_by TEXT,
    checksum INTEGER NOT NULL
);
CREATE TABLE lineups (number INTEGER PRIMARY KEY, content BLOB NOT NULL);
CREATE TABLE boxes (number INTEGER PRIMARY KEY, content BLOB NOT NULL);
CREATE TABLE totals (club TEXT NOT NULL, stage TEXT NOT NULL, content BLOB NOT NULL, PRIMARY KEY (club, stage));
CREATE TABLE changes (id INTEGER PRIMARY KEY, words TEXT NOT NULL, earlier BLOB NOT NULL);
"""

_DAMAGED = "is damaged, and has been left as it is. Put back a copy of it."
_NEWER = "is from a newer kitgen, and has been left as it is."
_NOT_ONE = "is not a scorebook, or is damaged. It has been left as it is. Check the name, or put back a copy."
_NO_ROOM = "cannot be written: the disk is full, or has failed. The scorebook is as it was. Make room, and try again."
_IN_USE = "is being changed by another program. Try again when that has finished."
_NOT_ALLOWED = "cannot be opened for this. Check that you may read and write both it and its folder."
_FAULTS = {
    sqlite3.SQLITE_NOTADB: _NOT_ONE,
    sqlite3.SQLITE_FULL: _NO_ROOM,
    sqlite3.SQLITE_IOERR: _NO_ROOM,
    sqlite3.SQLITE_BUSY: _IN_USE,
    sqlite3.SQLITE_LOCKED: _IN_USE,
    sqlite3.SQLITE_READONLY: _NOT_ALLOWED,
    sqlite3.SQLITE_CANTOPEN: _NOT_ALLOWED,
    sqlite3.SQLITE_PERM: _NOT_ALLOWED,
}
_PRIMARY_CODE = 0xFF


class Damaged(Exception):
    """Something in the file is not as it was written."""


class Unfamiliar(Exception):
    """Something in the file is as it was written, but this kitgen does not know it."""


def packed(value: Any) -> bytes:
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode())


def unpacked(content: Any) -> Any:
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(content, _LARGEST_PACKED)
        if not unpacker.eof:
            raise Damaged
        return json.loads(text)
    except (zlib.error, ValueError, TypeError, RecursionError):
        raise Damaged from None


@contextmanager
def transaction(path: Path, *, writing: bool) -> Iterator[sqlite3.Connection]:
    """All that the block reads is from one moment. All that it writes is kept, or none of it."""
    if not is_file(path):
        start = Task("scorebook new", "Keep a scorebook")
        raise KitgenError(
            Message("there is no such scorebook. Check the name, or start one with ", start, "."), _at(path)
        )
    with _in_plain_words(path), closing(_connect(path)) as connection:
        connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        _require_sound(connection, path)
        yield connection
        connection.execute("COMMIT")


@contextmanager
def new_file(path: Path) -> Iterator[sqlite3.Connection]:
    """The file appears whole, or not at all, and never in place of another."""
    require_unused(path)
    draft = path.with_name(f".scorebook.{os.getpid()}-{get_native_id()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        with _in_plain_words(path), closing(_connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode = MEMORY")
            marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT_VERSION};"
            connection.executescript(f"BEGIN; {marks} {_SCHEMA}")
            yield connection
            connection.execute("COMMIT")
        _put_in_place(draft, path)
    except OSError as error:
        cause = lack_of_room(error) or error.strerror
        raise KitgenError(f"cannot be written: {cause}. Choose another place.", _at(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def is_scorebook(path: Path) -> bool:
    """Whether it is marked as one. It may still be damaged, or from a newer kitgen."""
    if not is_file(path):
        return False
    try:
        with closing(sqlite3.connect(path.absolute())) as connection:
            return bool(connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID)
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return path.suffix == SUFFIX


def require_unused(path: Path) -> None:
    if os.path.lexists(path):
        raise KitgenError("already exists, and a scorebook never replaces a file. Choose another name.", _at(path))
    # SQLite would take an earlier scorebook's journal for this one's.
    if os.path.lexists(journal := f"{path}-journal"):
        raise KitgenError("belongs to an earlier scorebook of this name. Choose another name.", Place(journal))


def _put_in_place(draft: Path, path: Path) -> None:
    """A link fails if another program has just taken the name. Some disks have no links."""
    try:
        os.link(draft, path)
    except OSError:
        require_unused(path)
        draft.rename(path)


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path.absolute(), timeout=PATIENCE_SECONDS, isolation_level=None)
    try:
        connection.execute("PRAGMA trusted_schema = OFF")
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA fullfsync = ON")
        # A long roll then keeps its work in memory, and others can read meanwhile.
        connection.execute("PRAGMA cache_spill = OFF")
    except BaseException:
        connection.close()
        raise
    return connection


def _require_sound(connection: sqlite3.Connection, path: Path) -> None:
    def pragma(name: str) -> Any:
        return connection.execute(f"PRAGMA {name}").fetchone()[0]

    if pragma("application_id") != APPLICATION_ID:
        raise KitgenError(_NOT_ONE, _at(path))
    version = pragma("user_version")
    if version > FORMAT_VERSION:
        formats = f"It is in format {version}, and this one reads up to {FORMAT_VERSION}."
        raise KitgenError(f"{_NEWER} {formats} Upgrade kitgen.", _at(path))
    if version < 1 or pragma("integrity_check(1)") != "ok":
        raise Damaged


@contextmanager
def _in_plain_words(path: Path) -> Iterator[None]:
    try:
        yield
    except Damaged:
        raise KitgenError(_DAMAGED, _at(path)) from None
    except Unfamiliar:
        raise KitgenError(f"{_NEWER} Upgrade kitgen.", _at(path)) from None
    except UnicodeDecodeError as error:
        # SQLite quotes a damaged schema in its own message, which Python then cannot read.
        raise KitgenError(_DAMAGED, _at(path)) from error
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE
        raise KitgenError(_FAULTS.get(code, _DAMAGED), _at(path)) from error


def _at(path: Path) -> Place:
    return Place(str(path))
