"""Opens the database and brings it to the current format."""

import os
import sqlite3
from pathlib import Path

from platformdirs import user_data_path

from tutor.i18n import _

FILE_NAME = "rummy.sqlite3"

# Entry n takes a database from format n to n + 1. A released entry is never edited.
_MIGRATIONS = (
    """
    CREATE TABLE profile (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
    INSERT INTO profile VALUES (1, '');
    CREATE TABLE setting (
        profile INTEGER NOT NULL REFERENCES profile ON DELETE CASCADE,
        key TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (profile, key)
    );
    CREATE TABLE lesson (
        profile INTEGER NOT NULL REFERENCES profile ON DELETE CASCADE,
        lesson TEXT NOT NULL,
        step TEXT,
        draft TEXT,
        hints INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        PRIMARY KEY (profile, lesson)
    );
    CREATE TABLE solved_step (
        profile INTEGER NOT NULL REFERENCES profile ON DELETE CASCADE,
        lesson TEXT NOT NULL,
        step TEXT NOT NULL,
        unaided INTEGER NOT NULL,
        PRIMARY KEY (profile, lesson, step)
    );
    CREATE TABLE match (
        id INTEGER PRIMARY KEY,
        profile INTEGER NOT NULL REFERENCES profile ON DELETE CASCADE,
        players TEXT NOT NULL,
        games TEXT NOT NULL,
        draft TEXT
    );
    CREATE INDEX match_by_profile ON match (profile, id)
    """,
)
FORMAT = len(_MIGRATIONS)


class StorageError(Exception):
    """Its message is for the user."""


def default_folder() -> Path:
    # python-for-android names the app's own folder here. It unpacks the code there too.
    if private := os.environ.get("ANDROID_PRIVATE"):
        return Path(private, "datos")
    return user_data_path("aprende-rummy", appauthor=False)


def connect(folder: Path) -> sqlite3.Connection:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / FILE_NAME
    try:
        connection = sqlite3.connect(path)
    except sqlite3.Error as error:
        raise _unusable(path, error) from error
    try:
        _migrate(connection, path)
        connection.execute("PRAGMA journal_mode = WAL")
        # Saving at every move must not wait for the disk; WAL keeps that safe from a crash.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA foreign_keys = ON")
    except (sqlite3.Error, StorageError) as error:
        connection.close()
        if isinstance(error, StorageError):
            raise
        raise _unusable(path, error) from error
    return connection


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    with connection:
        # Locked before the version is read, in case two windows start at once.
        connection.execute("BEGIN IMMEDIATE")
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            text = _(
                "Los datos de «{path}» son de una versión más nueva de Aprende Rummy. "
                "No los toqué: actualiza la aplicación para abrirlos."
            )
            raise StorageError(text.format(path=path))
        for number, script in enumerate(_MIGRATIONS[version:], start=version + 1):
            for statement in script.split(";"):
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {number}")


def _unusable(path: Path, error: sqlite3.Error) -> StorageError:
    if isinstance(error, sqlite3.OperationalError):
        text = _("No puedo escribir en «{path}». Revisa el permiso y el espacio, o usa --datos.")
    else:
        text = _(
            "El archivo «{path}» está dañado. No lo toqué: muévelo a otro lugar para empezar de "
            "nuevo, o usa --datos."
        )
    return StorageError(text.format(path=path))
