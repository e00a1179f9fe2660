from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.checks import Tags
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from cardzo import advice, assets, datafolder, server, terminal, upgrades
from cardzo.addresses import Listening

from ...services.households import home_household
from .. import households
from ..arguments import port


class Command(BaseCommand):
    help = "Bring the database up to date and serve Cardzo to the phones on this network."
    requires_system_checks = [Tags.models]  # the others import every view, which only the worker needs

    def add_arguments(self, parser: ArgumentParser) -> None:
        default = Listening()
        parser.add_argument(
            "--host", default=default.host, help="default: every network; 127.0.0.1 is this computer only"
        )
        parser.add_argument("--port", type=port, default=default.port, help="default: %(default)s")

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        try:
            with server.reserve(host, port) as reserved:
                listening = Listening(*reserved.getsockname()[:2])
                greeting = self.prepare(listening)
            server.run(listening, lambda: self.say(greeting), f"{households.__name__}.announce_new_ones")
        except KeyboardInterrupt:  # before granian took over the signal
            pass
        self.say("Cardzo has stopped.")

    def prepare(self, listening: Listening) -> str:
        """Returns what to say once the server listens."""
        try:
            with datafolder.locked(settings.DATA_DIR):
                advice.refuse_damaged()
                if backup := upgrades.migrate():
                    self.say(f"Upgraded the database. The earlier one is kept as {backup}")
                if settings.STATIC_ROOT:
                    assets.collect()
                listening.remember()
            key = home_household().key
            if self.stdout.isatty():
                return terminal.welcome(listening, key, households.at_start(listening.origins()[0]))
            return terminal.welcome(listening, None, households.at_start(None))
        except DatabaseError as error:
            where = "at DATABASE_URL" if connection.vendor == "postgresql" else f"in {settings.DATA_DIR}"
            raise CommandError(f"Cannot use the database {where}: {error}") from error
        except OSError as error:
            raise CommandError(f"Cannot write to the data folder {settings.DATA_DIR}: {error}") from error
        finally:
            connection.close()  # a connection must not be carried into a forked worker

    def say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()
