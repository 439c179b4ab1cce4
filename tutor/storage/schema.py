"""The tables, and the way from each format to the next."""

import sqlite3

# Entry n takes a database from format n to n + 1. A released entry is never edited.
_MIGRATIONS = (
    """
    CREATE TABLE profile (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        last_used INTEGER NOT NULL DEFAULT 0
    );
    INSERT INTO profile (name) VALUES ('');
    CREATE TABLE own_lesson (id TEXT PRIMARY KEY, source BLOB NOT NULL);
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
        profile INTEGER NOT NULL REFERENCES profile ON DELETE CASCADE,
        number INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        seats TEXT NOT NULL,
        guided INTEGER NOT NULL,
        drafts TEXT NOT NULL,
        PRIMARY KEY (profile, number)
    );
    CREATE TABLE game (
        profile INTEGER NOT NULL REFERENCES profile ON DELETE CASCADE,
        match INTEGER NOT NULL,
        number INTEGER NOT NULL,
        record TEXT NOT NULL,
        PRIMARY KEY (profile, match, number)
    );
    CREATE TABLE attempt (
        profile INTEGER NOT NULL REFERENCES profile ON DELETE CASCADE,
        day TEXT NOT NULL,
        technique TEXT NOT NULL,
        level INTEGER NOT NULL,
        solved INTEGER NOT NULL
    );
    CREATE TABLE skill (
        profile INTEGER NOT NULL REFERENCES profile ON DELETE CASCADE,
        technique TEXT NOT NULL,
        rating REAL NOT NULL,
        attempts INTEGER NOT NULL,
        PRIMARY KEY (profile, technique)
    );
    CREATE TABLE comeback (
        profile INTEGER NOT NULL REFERENCES profile ON DELETE CASCADE,
        exercise TEXT NOT NULL,
        due TEXT NOT NULL,
        PRIMARY KEY (profile, exercise)
    )
    """,
)
FORMAT = len(_MIGRATIONS)


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    with connection:
        # Locked before the version is read, in case two windows start at once.
        connection.execute("BEGIN IMMEDIATE")
        version = format_of(connection)
        for number, script in enumerate(_MIGRATIONS[version:], start=version + 1):
            for statement in script.split(";"):
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {number}")
