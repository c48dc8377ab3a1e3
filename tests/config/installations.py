"""Installations for tests that run the real command: on SQLite, or on a PostgreSQL database of their own."""

import os
import uuid
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

needs_services = pytest.mark.skipif(
    not (os.environ.get("DATABASE_URL") and os.environ.get("REDIS_URL")), reason="needs DATABASE_URL and REDIS_URL"
)


@contextmanager
def own_database():
    """The environment of a server with an empty database beside the one in DATABASE_URL."""
    import psycopg

    url, name = os.environ["DATABASE_URL"], f"test_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as session:
        session.execute(f"CREATE DATABASE {name}")
        try:
            yield {
                "DATABASE_URL": urlsplit(url)._replace(path=f"/{name}").geturl(),
                "REDIS_URL": os.environ["REDIS_URL"],
            }
        finally:
            session.execute(f"DROP DATABASE {name} WITH (FORCE)")


def refusal(result):
    """The one line with which a command has given up."""
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    return result.stderr
