"""Real servers, on the kind of database that the test run uses."""

import os
import secrets
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from tests.servers import Server

from .databases import POSTGRESQL_URL, administer


@contextmanager
def empty_database():
    """What selects an empty database. On SQLite, an empty data folder does."""
    if not POSTGRESQL_URL:
        yield {}
        return
    name = f"test_cardzo_{os.getpid()}_{secrets.token_hex(4)}"
    administer(f"CREATE DATABASE {name}")
    yield {"DATABASE_URL": urlsplit(POSTGRESQL_URL)._replace(path=f"/{name}").geturl()}
    administer(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def database_env():
    with empty_database() as env:
        yield env


@pytest.fixture(scope="module")
def shared_server():
    """For tests that each keep to a household of their own."""
    with empty_database() as env, Server(env=env) as server:
        yield server


@pytest.fixture
def new_server(database_env):
    """Gives a server that is not yet started."""
    made = []

    def make(env=None, **options):
        made.append(Server(env={**database_env, **(env or {})}, **options))
        return made[-1]

    yield make
    for server in made:
        server.close()


@pytest.fixture
def server(new_server):
    return new_server().start()
