"""Who wins, and why the match ended."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from ..rules import Ending, HouseRules, Seat
from ..rules.messages import Message, Sentence, joined
from .names import subject

if TYPE_CHECKING:
    from ..scoring import Scored

WINS = Sentence("wins", "%(names)s wins", "%(names)s win")
SHARE_THE_WIN = Sentence("share_the_win", "%(names)s share the win")
NOBODY_WON = Sentence("nobody_won", "Nobody won")
MATCH_ABANDONED = Sentence("match_abandoned", "Stopped with no winner")
WON = Sentence("won", "%(names)s won", "%(names)s won")
SHARED_THE_WIN = Sentence("shared_the_win", "%(names)s shared the win")
NO_WINNER = Sentence("no_winner", "No winner")
# By the stored state of a match.
STATES = {
    "playing": Sentence("state_playing", "In progress")(),
    "finished": Sentence("state_finished", "Finished")(),
    "abandoned": Sentence("state_abandoned", "Stopped")(),
}

_LOWEST = Sentence("lowest_total_wins", "The lowest total wins.")
_HIGHEST = Sentence("highest_total_wins", "The highest total wins.")
_KEPT = Sentence("ended_abandoned", "The sheet is kept as it is.")
_FINAL_SCORES = Sentence("ended_final_scores", "Only the final scores were kept.")
_TARGET = Sentence(
    "ended_target",
    "%(names)s reached %(target)s on deal %(number)s.",
    "%(names)s reached %(target)s on deal %(number)s.",
)
_KNOCKOUT = Sentence(
    "ended_knockout", "Deal %(number)s knocked out %(names)s, which left nobody to play against."
)
_WENT_OUT = Sentence("ended_went_out", "First to go out.")
_DEAL_LIMIT = Sentence(
    "ended_deal_limit", "The limit of %(count)s deal is reached.", "The limit of %(count)s deals is reached."
)
_EARLY = Sentence(
    "ended_early",
    "The match was stopped after %(count)s deal.",
    "The match was stopped after %(count)s deals.",
)


def result(scored: "Scored") -> Message:
    return MATCH_ABANDONED() if scored.sheet.abandoned else who_wins(scored.outcome.winners)


def who_wins(winners: Iterable[Seat]) -> Message:
    return names_win([seat.name for seat in winners])


def names_win(names: list[str]) -> Message:
    if not names:
        return NOBODY_WON()
    return (SHARE_THE_WIN if names[1:] else WINS)(**subject(names))


def verdict(summary: Mapping[str, Any]) -> Message:
    """How a match stands, looking back, from its summary."""
    if names := [line["name"] for line in summary["standings"] if line["won"]]:
        return (SHARED_THE_WIN if names[1:] else WON)(**subject(names))
    return NO_WINNER() if summary["state"] == "finished" else STATES[summary["state"]]


def best_total_wins(rules: HouseRules) -> Message:
    return _LOWEST() if rules.lowest_wins else _HIGHEST()


def why_it_ended(scored: "Scored", final_row: bool = False) -> Message:
    """With `final_row`, the first row holds a whole match's totals."""
    outcome, sheet, rules = scored.outcome, scored.sheet, scored.sheet.rules
    if sheet.abandoned:
        return _KEPT()
    last = outcome.rows[outcome.counted_deals - 1]
    if final_row and last.number == 1:
        why = _FINAL_SCORES()
    elif outcome.ending is Ending.TARGET:
        over = [seat for seat in last.deal.dealt_in if last.totals[seat] >= (rules.target or 0)]
        who = subject(seat.name for seat in sheet.seats if seat.id in over)
        why = _TARGET(**who, target=rules.target, number=last.number)
    elif outcome.ending is Ending.KNOCKOUT:
        fallen = (sheet.names[seat] for seat, on in outcome.knocked_out.items() if on == last.number)
        return _KNOCKOUT(**subject(fallen), number=last.number)
    elif outcome.ending is Ending.WENT_OUT:
        return _WENT_OUT()
    elif outcome.ending is Ending.DEAL_LIMIT:
        why = _DEAL_LIMIT(count=rules.deal_limit)
    else:
        why = _EARLY(count=last.number)
    return joined([why, best_total_wins(rules)])
