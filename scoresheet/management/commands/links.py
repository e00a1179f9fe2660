from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from cardzo import advice, terminal
from cardzo.addresses import Listening

from ...services.households import home_household
from ..arguments import port
from ..households import all_households, how_to_merge


class Command(BaseCommand):
    help = "Print the link that opens each household: the way back after a lost phone."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=port, help="default: the port that `serve` used last")

    def handle(self, *, port: int | None, **options: Any) -> None:
        advice.refuse_damaged()
        last = Listening.last()
        origin = Listening(last.host, port or last.port).origins()[0]
        try:
            home_household()
            households = all_households()
        except DatabaseError as error:
            raise CommandError(
                f"Cannot read the database: {error}. Run `serve` or `migrate` first."
            ) from error

        for each in households:
            self.stdout.write("\n".join(each.lines()))
            link = terminal.household_link(origin, each.group.key)
            if each.group.is_home and self.stdout.isatty():
                self.stdout.write(terminal.qr_code(link))
            self.stdout.write(f"  {link}\n\n")
        self.stdout.flush()
        for line in how_to_merge(households):
            self.stderr.write(line, str)  # apart from the list, which programs read
