"""The parts of the match page that follow the score. They are rendered once for each revision."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.utils.functional import cached_property
from django.utils.html import json_script
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from .. import scoring
from ..access import Role, Visit
from ..forms.told import winners_field
from ..memo import Memo
from ..models import Change, Match
from ..rules import Flag, Format, Row, Seat, replay, seating
from ..scoring import Scored
from ..services.chains import tells_of_next_match
from ..services.members import members_by_seat
from ..services.plain_sql import first_row
from ..services.playing_on import landings_undone
from ..services.switch_back import before_the_switch
from ..services.undo import crowned_by_undo, needs_owner, next_to_undo
from ..services.writing import latest_change
from ..text import language, results, say
from ..text.board import deal_number
from ..text.rules import rule_in_force
from .labels import Column, columns_of
from .pad import table_state
from .routes import Routes, routes_of
from .sheet import sheet_html
from .standings import layout_for, standings_html
from .stencils import stencilled

_A_REMATCH = "SELECT 1 FROM scoresheet_match WHERE rematch_of_id = %s AND binned_at IS NULL LIMIT 1"


@dataclass(frozen=True)
class Undo:
    change: Change
    crowns: str  # who wins by it, if that changes


@dataclass(frozen=True)
class Verdict:
    """Who would win: in words for a button, and as the field that its form sends."""

    words: str
    field: str

    @classmethod
    def of(cls, winners: Sequence[Seat]) -> "Verdict":
        short = [replace(seat, name=Truncator(seat.name).chars(14, "…")) for seat in winners]
        return cls(say(results.who_wins(short)) if winners else "", winners_field(winners))


@dataclass(frozen=True)
class Board:
    """In one language. It knows nothing about the device, beyond whether it may score."""

    match: Match
    scored: Scored
    columns: Mapping[int, Column]
    can_score: bool
    latest: Change | None
    parts: dict[Role, list[bytes]] = field(default_factory=dict)  # kept by `views.board`

    @property
    def routes(self) -> Routes:
        return routes_of(self.match.uid)

    @property
    def url(self) -> str:
        return self.routes["match"]

    @cached_property
    def rule(self) -> str:
        return say(rule_in_force(self.scored.sheet.rules))

    @property
    def top(self) -> SafeString:
        routes = self.routes
        opens = routes["rules" if self.one_and_done else "method"] if self.can_score else ""
        links = {"opens": opens, "our_rules": routes["our_rules"], "menu": routes["menu"]}
        return stencilled("match/_top.html", {}, rule=self.rule, **links)

    @property
    def standings(self) -> SafeString:
        return standings_html(self.scored, self.columns)

    @property
    def sheet(self) -> SafeString:
        return self.sheet_from(None)

    def sheet_from(self, first: int | None) -> SafeString:
        return sheet_html(self.match, self.scored, self.columns, self.can_score, first)

    @property
    def who_went_out(self) -> SafeString:
        columns = tuple(self.columns[seat.id] for seat in self.scored.playing)
        return stencilled(
            "match/_who.html",
            {"one_and_done": self.one_and_done},
            dealer=self._unmarked_dealer,
            title=self.match.title or self.other_edition,
            next_deal=self.next_deal,
            names=stencilled("match/_names.html", {"columns": columns, "layout": layout_for(len(columns))}),
        )

    @cached_property
    def state(self) -> SafeString:
        short = {seat: column.short for seat, column in self.columns.items() if column.short}
        return json_script(table_state(self.match, self.scored, short, self.latest), "state")

    @cached_property
    def undo(self) -> Undo | None:
        return self._undo(next_to_undo(self.match))

    @cached_property
    def guests_undo(self) -> Undo | None:
        if self.undo and needs_owner(self.undo.change):
            return self._undo(next_to_undo(self.match, as_owner=False))
        return self.undo

    def _undo(self, change: Change | None) -> Undo | None:
        if not change:
            return None
        crowned = crowned_by_undo(change)
        winners = [seat for seat in self.scored.sheet.seats if seat.id in crowned]
        return Undo(change, Verdict.of(winners).words)

    @property
    def if_ended(self) -> Verdict:
        return Verdict.of(self.scored.would_win)

    @cached_property
    def if_switched_back(self) -> Verdict:
        return Verdict.of(replay(before_the_switch(self.match, self.scored.sheet)).winners)

    @cached_property
    def if_played_on(self) -> Verdict:
        return Verdict(say(landings_undone(self.scored)), "")

    @property
    def just_moved_on(self) -> bool:
        return tells_of_next_match(self.latest)

    @cached_property
    def has_rematch(self) -> bool:
        return bool(first_row(_A_REMATCH, self.match.pk))

    @property
    def has_moved_on(self) -> bool:
        return self.just_moved_on or (not self.scored.over and self.has_rematch)

    @property
    def one_and_done(self) -> bool:
        return self.scored.sheet.rules.format is Format.ONE_AND_DONE

    @property
    def unsplit(self) -> list[Row]:
        return self.scored.outcome.flagged(Flag.CANNOT_RESCORE)

    @property
    def too_few(self) -> bool:
        return len(self.scored.playing) < 2

    @cached_property
    def wants_two_decks(self) -> bool:
        return seating.wants_two_decks(self.scored.sheet, members_by_seat([self.match]))

    @property
    def other_edition(self) -> str:
        edition = self.scored.sheet.rules.edition
        return "" if edition.key == "classic" else say(edition.name)

    @property
    def next_deal(self) -> str:
        return say(deal_number(len(self.scored.sheet.deals) + 1, self.scored.sheet.rules))

    @property
    def _unmarked_dealer(self) -> str:
        """Who deals next, at a table so large that its standings have no room to say so."""
        dealer = self.scored.next_dealer
        if not dealer or "more" not in layout_for(len(self.columns)):
            return ""
        return self.columns[dealer].short or self.columns[dealer].name

    @property
    def seats(self) -> list[tuple[Seat, Column]]:
        return [(seat, self.columns[seat.id]) for seat in self.scored.sheet.seats]


_boards: dict[tuple[bool, str], Memo[Board]] = defaultdict(Memo)


def board_of(visit: Visit) -> Board:
    match, boards = visit.match, _boards[visit.can_score, language()]
    if board := boards.get(match):
        return board
    scored = scoring.score(match)
    columns = columns_of(match, scored.sheet)
    return boards.put(match, Board(match, scored, columns, visit.can_score, latest_change(match)))
