import json
import sys
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from ...forms.importing import choices_of, fields_of
from ...rules import Refused, Sheet, Value
from ...rules.changing import under
from ...rules.messages import any_of, joined
from ...rules.settings import find_setting
from ...rules.words import quoted
from ...text.transfer.command import CHOOSE_A_TAB, MAY_BE_RUNNING, NO_ASSIGNMENT, SAY_WHICH, UNKNOWN_ANSWER
from ...text.transfer.places import MATCH, at
from ...transfer import report
from ...transfer.advice import NUMBER_FLAGS, other_readings, way_out, weighed_sheets
from ...transfer.choices import Choices
from ...transfer.grid import Grid
from ...transfer.paper import Paper
from ...transfer.questions import Topic
from ...transfer.reading import open_file, read
from ...transfer.record import Household
from ...transfer.sizes import MAX_FILE
from ...transfer.sums import warnings_of
from ...transfer.text import ENCODINGS


class Command(BaseCommand):
    help = "Print the standings of a match file, a household file or a score sheet (CSV, TSV or xlsx)."
    requires_system_checks = []  # some would open the database

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the file, or - for standard input")
        parser.add_argument(
            "--set", action="append", default=[], metavar="KEY=VALUE", help="override a setting; repeatable"
        )
        parser.add_argument("--json", action="store_true", help="print JSON")
        rows = parser.add_mutually_exclusive_group()
        rows.add_argument("--running-totals", action="store_true", help="a sheet's rows are totals so far")
        rows.add_argument("--per-deal", action="store_true", help="a sheet's rows are each deal's points")
        rows.add_argument("--final-scores", action="store_true", help="each row is a match; implies --weigh")
        parser.add_argument(
            "--weigh",
            action="store_true",
            help="read a sheet as the import page does, which may ask questions",
        )
        parser.add_argument(
            "--answer",
            action="append",
            default=[],
            metavar="KEY=VALUE",
            help="answer a question, or choose a part of the reading; repeatable, and implies --weigh",
        )
        parser.add_argument("--tab", default="", help="the tab of a workbook to read")
        parser.add_argument("--encoding", default="", choices=ENCODINGS, help="of a file that is not Unicode")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            settings = dict(map(_setting, options["set"]))
        except Refused as refusal:
            raise CommandError(f"--set: {refusal}") from None
        try:
            output = self._scored(_content(options["file"]), settings, options)
        except (Refused, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise CommandError(" ".join(f"{options['file']}: {cause}".splitlines())) from None
        # A terminal that cannot show a name still gets the standings.
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write(output.encode(encoding, "backslashreplace").decode(encoding))

    def _scored(self, data: bytes, settings: dict[str, Value], options: dict[str, Any]) -> str:
        choices, as_json = _choices(settings, options), options["json"]
        weighed = options["weigh"] or options["answer"] or options["final_scores"]
        try:
            reading = (open_file if weighed else read)(data, options["encoding"], options["tab"])
        except Refused as refusal:
            raise Refused(joined([refusal.message, "" if weighed else way_out(data, choices)])) from None
        content, warnings = reading.content, list(reading.warnings)
        if len(reading.tabs) > 1 and not options["tab"]:
            raise Refused(CHOOSE_A_TAB(tabs=list(map(quoted, reading.tabs))))
        if isinstance(content, Household):
            output = _several(_household(content, settings), as_json) or "This household has no matches."
        elif isinstance(content, Grid):
            sheets, doubts = weighed_sheets(content, choices)
            output = _several(sheets, as_json) if sheets[1:] else _one(sheets[0], as_json)
            warnings += doubts
        elif isinstance(content, Paper):
            sheet = _paper(content, settings, options)
            output = _one(sheet, as_json)
            warnings += warnings_of(content, sheet, options["running_totals"])
            warnings += other_readings(data, replace(choices, tab=reading.tab), content)
        else:
            output = _one(under(content.sheet, settings), as_json)
        for warning in warnings:
            self.stderr.write(f"Warning: {warning}", self.style.WARNING)
        return output


def _choices(settings: dict[str, Value], options: dict[str, Any]) -> Choices:
    """Answers go by the names of the import page's fields."""
    fields = {
        key.strip(): value.strip() for key, _, value in (text.partition("=") for text in options["answer"])
    }
    choices = choices_of(fields)
    understood = fields_of(choices)
    if unknown := [key for key, value in fields.items() if understood.get(key) != value]:
        raise Refused(UNKNOWN_ANSWER(answer=quoted(f"{unknown[0]}={fields[unknown[0]]}")))
    for numbers, flag in NUMBER_FLAGS.items():
        if options[flag.removeprefix("--").replace("-", "_")]:
            choices = choices.answering(Topic.NUMBERS, numbers)
    if "scoringMode" in settings:
        choices = choices.answering(Topic.METHOD, str(settings["scoringMode"]))
    return replace(
        choices, tab=options["tab"], encoding=options["encoding"], settings={**choices.settings, **settings}
    )


def _setting(assignment: str) -> tuple[str, Value]:
    key, equals, text = assignment.partition("=")
    if not equals:
        raise Refused(NO_ASSIGNMENT(text=quoted(assignment)))
    return key.strip(), find_setting(key.strip()).parse(text)


def _content(name: str) -> bytes:
    if name == "-":
        return sys.stdin.buffer.read(MAX_FILE + 1)
    with Path(name).open("rb") as file:
        return file.read(MAX_FILE + 1)


def _paper(paper: Paper, settings: dict[str, Value], options: dict[str, Any]) -> Sheet:
    if paper.ambiguous and not options["running_totals"] and not options["per_deal"]:
        first, *_, last = paper.table.deals
        doubt = MAY_BE_RUNNING(first=first.number, last=last.number)
        raise Refused(joined([doubt, SAY_WHICH(options=any_of(["--running-totals", "--per-deal"]))]))
    return paper.sheet(settings, options["running_totals"])


def _household(household: Household, settings: dict[str, Value]) -> list[Sheet]:
    sheets = []
    for number, record in enumerate(household.matches, 1):
        try:
            sheets.append(under(record.sheet, settings))
        except Refused as refusal:
            raise Refused(at(MATCH(number=number), refusal.message)) from None
    return sheets


def _one(sheet: Sheet, as_json: bool) -> str:
    return json.dumps(report.as_json(sheet)) if as_json else report.as_text(sheet)


def _several(sheets: list[Sheet], as_json: bool) -> str:
    if as_json:
        return json.dumps([report.as_json(sheet) for sheet in sheets])
    return "\n\n".join(f"Match {number}\n{report.as_text(sheet)}" for number, sheet in enumerate(sheets, 1))
