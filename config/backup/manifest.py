"""What a backup says about itself."""

from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, StringConstraints

NAME = "spieleabend-backup.json"
SECRETS = ("secret-key", "case-secret")


class Table(BaseModel):
    columns: list[str]
    rows: int


class Manifest(BaseModel):
    format: Literal[1] = 1
    made_at: AwareDatetime
    # The schema that the tables have, so that a later version can rebuild it and then migrate.
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]
    media: list[str]
    secrets: dict[str, Annotated[str, StringConstraints(pattern=r"^[ -~]{1,1000}$")]]
    # The environment's secrets are not ours to write down.
    needs_case_secret: bool


def table_member(table: str) -> str:
    return f"database/{table}.jsonl"


def media_member(name: str) -> str:
    return f"media/{name}"
