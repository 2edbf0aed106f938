"""The tables as they are now. A change here needs a migration, and a new FORMAT. Times are Unix milliseconds."""

from sqlalchemy import BigInteger, Boolean, Column, Integer, LargeBinary, MetaData, Table, Text

FORMAT = "1"  # the newest migration

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("saved_at", BigInteger, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("device", Text, primary_key=True),
    Column("room", Text, primary_key=True, index=True),
)

# With rowids, SQLite appends all rooms' entries to the same pages. Older files have none, and work alike.
journal = Table(
    "journal",
    metadata,
    Column("room", Text, primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("game", Integer, nullable=False),
    Column("entries", LargeBinary, nullable=False),
)

checkpoints = Table(
    "checkpoints",
    metadata,
    Column("room", Text, primary_key=True),
    Column("slot", Integer, primary_key=True),
    Column("snapshot", LargeBinary, nullable=False),
)

seen = Table(
    "seen",
    metadata,
    Column("party", Text, primary_key=True),  # the group whose history this is
    Column("card", Text, primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

flags = Table(
    "flags",
    metadata,
    Column("card", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("note", Text, primary_key=True),
    Column("raised_at", BigInteger, nullable=False),
)

packs = Table(
    "packs",
    metadata,
    Column("name", Text, primary_key=True),
    Column("version", Text, nullable=False),
    Column("summary", LargeBinary, nullable=False),
    Column("deleted_at", BigInteger),
)

pack_versions = Table(
    "pack_versions",
    metadata,
    Column("version", Text, primary_key=True),  # a hash of the content
    Column("content", LargeBinary, nullable=False),
)

pins = Table(
    "pins",
    metadata,
    Column("version", Text, primary_key=True),
    Column("room", Text, primary_key=True),
)

media = Table(
    "media",
    metadata,
    Column("name", Text, primary_key=True),
    Column("added_at", BigInteger, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

media_uses = Table(
    "media_uses",
    metadata,
    Column("version", Text, primary_key=True),
    Column("name", Text, primary_key=True),
)

processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("beat_at", BigInteger, nullable=False),
    Column("stopped", Boolean, nullable=False),
    Column("resumed_at", BigInteger, nullable=False),  # when the last outage of all processes ended; 0 until it knows
)

presence = Table(
    "presence",
    metadata,
    Column("room", Text, primary_key=True),
    Column("process", Text, primary_key=True),
    Column("devices", Text, nullable=False),
)

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
