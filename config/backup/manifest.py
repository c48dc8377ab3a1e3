"""What a backup says about itself."""

from typing import IO, Annotated, Literal

from pydantic import AwareDatetime, BaseModel, Field, StringConstraints

from common.archives import DAMAGED, MEGABYTE, Archive, BadArchive

NAME = "spieleabend-backup.json"
SECRETS = ("secret-key", "case-secret")
MOST_FILES, MOST_BYTES = 500_000, 64 * MEGABYTE
FOREIGN = "Das ist keine Sicherung des Spieleabends. Ein Katalog-Paket liest import_bundle."


class Table(BaseModel):
    columns: list[str]
    rows: int


class Manifest(BaseModel):
    format: Literal[1] = 1
    made_at: AwareDatetime
    # The schema that the tables have, so that a later version can rebuild it and then migrate.
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]
    # By table. None in a backup of the first release.
    last_ids: dict[str, Annotated[int, Field(ge=0, lt=2**62)]] | None = None
    media: list[str]
    secrets: dict[str, Annotated[str, StringConstraints(pattern=r"^[ -~]{1,1000}$")]]
    # The environment's secrets are not ours to write down.
    needs_case_secret: bool


def archive(file: IO[bytes]) -> Archive:
    return Archive(file, label=NAME, foreign=FOREIGN, most_files=MOST_FILES)


def read(backup: Archive) -> Manifest:
    try:
        return Manifest.model_validate_json(backup.read(NAME, MOST_BYTES))
    except ValueError:
        raise BadArchive(f"{DAMAGED} Oder sie stammt von einer neueren Version.") from None


def table_member(table: str) -> str:
    return f"database/{table}.jsonl"


def media_member(name: str) -> str:
    return f"media/{name}"
