"""The schema's history. To change it, append a step; never edit one that has been released."""

from sqlite3 import Connection

# In every table, a null `person` means everyone.
MIGRATIONS: list[list[str]] = [
    [
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE people (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE)",
        """CREATE TABLE boards (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            person INTEGER REFERENCES people,
            title TEXT NOT NULL,
            form TEXT NOT NULL,
            revision INTEGER NOT NULL,
            changed TEXT NOT NULL,
            binned TEXT,
            has_doses INTEGER NOT NULL,
            confirmation TEXT,
            cover TEXT NOT NULL,
            search TEXT NOT NULL,
            version INTEGER NOT NULL)""",
        """CREATE TABLE versions (
            board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
            version INTEGER NOT NULL,
            sheet BLOB NOT NULL,
            PRIMARY KEY (board, version))""",
        "CREATE TABLE artwork (digest TEXT PRIMARY KEY, svg TEXT NOT NULL)",
        """CREATE TABLE snapshots (
            board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
            picture TEXT NOT NULL,
            digest TEXT NOT NULL REFERENCES artwork,
            PRIMARY KEY (board, picture))""",
        "CREATE INDEX snapshots_by_digest ON snapshots (digest)",
        """CREATE TABLE own_pictures (
            id TEXT PRIMARY KEY,
            person INTEGER REFERENCES people ON DELETE CASCADE,
            words TEXT NOT NULL,
            fingerprint BLOB,
            likeness BLOB NOT NULL,
            added TEXT NOT NULL,
            jpeg BLOB NOT NULL)""",
        """CREATE TABLE choices (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            person INTEGER REFERENCES people ON DELETE CASCADE,
            phrase TEXT NOT NULL,
            replaces TEXT NOT NULL,
            picture TEXT NOT NULL,
            name TEXT NOT NULL,
            credit TEXT NOT NULL)""",
        """CREATE TABLE web_pictures (
            id TEXT PRIMARY KEY,
            term TEXT NOT NULL,
            origin TEXT NOT NULL,
            status TEXT NOT NULL,
            non_commercial INTEGER NOT NULL,
            credit TEXT NOT NULL,
            added TEXT NOT NULL,
            likeness BLOB NOT NULL,
            jpeg BLOB NOT NULL)""",
        "CREATE INDEX web_pictures_by_term ON web_pictures (term)",
        """CREATE TABLE web_queue (
            term TEXT PRIMARY KEY,
            wanted REAL NOT NULL,
            due REAL,
            attempts INTEGER NOT NULL,
            answered TEXT NOT NULL)""",
        "CREATE TABLE web_requests (service TEXT NOT NULL, at REAL NOT NULL)",
        """CREATE TABLE web_pauses (
            service TEXT PRIMARY KEY,
            since REAL NOT NULL,
            until REAL NOT NULL,
            reason TEXT NOT NULL)""",
    ],
    [
        """CREATE TABLE screens (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            person INTEGER REFERENCES people ON DELETE CASCADE,
            seconds INTEGER NOT NULL)""",
        """CREATE TABLE showings (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            screen INTEGER NOT NULL REFERENCES screens ON DELETE CASCADE,
            board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
            days TEXT NOT NULL,
            start INTEGER NOT NULL,
            minutes INTEGER NOT NULL)""",
        """CREATE TABLE announcements (
            screen INTEGER PRIMARY KEY REFERENCES screens ON DELETE CASCADE,
            board TEXT NOT NULL,
            boot TEXT NOT NULL,
            sent REAL NOT NULL,
            ends REAL NOT NULL)""",
        """CREATE TABLE devices (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            person INTEGER REFERENCES people ON DELETE CASCADE,
            screen INTEGER REFERENCES screens ON DELETE CASCADE,
            code TEXT UNIQUE,
            added REAL NOT NULL,
            token_digest TEXT UNIQUE)""",
    ],
    ["ALTER TABLE devices ADD COLUMN boot TEXT NOT NULL DEFAULT ''"],
]
FORMAT = len(MIGRATIONS)


def format_of(db: Connection) -> int:
    return db.execute("PRAGMA user_version").fetchone()[0]


def migrate(db: Connection) -> None:
    """Bring a database up to date, inside the caller's transaction."""
    for number, statements in enumerate(MIGRATIONS, start=1):
        if number > format_of(db):
            for statement in statements:
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {number}")
