"""For each kind of event: its line in the log, and the name under which it is undone."""

from collections.abc import Callable
from dataclasses import dataclass

from ..events import Event, Facts
from ..rules import EDITIONS, ListSetting, Method
from ..rules.messages import Message, Sentence, joined, term
from ..rules.settings import find_setting
from .adjustment_events import ADJUSTMENT_KINDS
from .deals import NUMBERED, facts_in_words
from .names import isolated, subject
from .news import DEALS_NEXT
from .own_rules import own_steps, own_undo
from .rules import DIRECTIONS

UNDO = Sentence("undo", "Undo %(what)s")
SWITCH_NAME = Sentence("undo_switch", "the switch")

_SAT_OUT = Sentence("log_sat_out", "%(names)s sat out.", "%(names)s sat out.")
_CORRECTED = Sentence("log_corrected", "Deal %(number)s corrected: %(deal)s.")
_CORRECTED_FROM = Sentence("log_corrected_from", "Deal %(number)s corrected: %(deal)s (was %(was)s).")
_DEALT_IN = Sentence("log_dealt_in", "%(names)s was dealt in.", "%(names)s were dealt in.")
_NOT_DEALT_IN = Sentence("log_not_dealt_in", "%(names)s was not dealt in.", "%(names)s were not dealt in.")
_SETTING = Sentence("log_setting", "%(label)s: %(old)s → %(new)s.")
_METHOD = {
    None: Sentence("log_method", "%(method)s."),
    "as_written": Sentence("log_method_as_written", "%(method)s, with the numbers as written."),
    "rescored": Sentence("log_method_rescored", "%(method)s, rescored from the hands."),
}
_TARGET_KEPT = Sentence("log_target_kept", "The target stays %(target)s.")
_IDLE = Sentence("log_idle", "It has no effect in this kind of match.")
_PLAYING_ON = Sentence("log_playing_on", "Playing on.")
_HAND_FOR = Sentence("log_hand_for", "%(points)s for deal %(number)s")
_RULES = Sentence("undo_rules", "rule change: %(labels)s")
_MANY_RULES = Sentence("undo_many_rules", "rule change: %(count)s rule", "rule change: %(count)s rules")
DETAILS = {"title": term("title"), "note": term("note"), "started_at": term("date")}

Words = Callable[[Facts], Message]


def _deal_added(facts: Facts) -> Message:
    return joined([NUMBERED(**_values(facts)), _about(facts["sat_out"], _SAT_OUT)])


def _deal_corrected(facts: Facts) -> Message:
    corrected = _CORRECTED if facts["deal"] == facts["was"] else _CORRECTED_FROM
    seats = [_about(facts["left_out"], _NOT_DEALT_IN), _about(facts["dealt_in"], _DEALT_IN)]
    return joined([corrected(**_values(facts)), *seats])


def _about(names: list[str], sentence: Sentence) -> str:
    return sentence(**subject(names)) if names else ""


def rule_lines(facts: Facts) -> list[Message]:
    """A sentence for each rule that changed."""
    lines = []
    if method := facts["method"]:
        lines.append(_METHOD[facts["reading"]](method=DIRECTIONS[Method(method)]))
    for change in facts["settings"]:
        setting = find_setting(change["key"], EDITIONS[facts["edition"]])
        if isinstance(setting, ListSetting):
            lines += [line for line, _ in own_steps(setting.key, change["old"], change["new"])]
            continue
        old, new = setting.show(change["old"]), setting.show(change["new"])
        lines.append(_SETTING(label=setting.label, old=old, new=new))
        if change["idle"]:
            lines.append(_IDLE())
    return lines


def _rules_changed(facts: Facts) -> Message:
    kept = _TARGET_KEPT(target=facts["kept_target"]) if facts["kept_target"] else ""
    return joined([*rule_lines(facts), kept, _parts(facts)])


def _rules_asked(facts: Facts) -> Message:
    if own := own_undo(facts["settings"]):
        return own
    labels = [find_setting(key, EDITIONS[facts["edition"]]).label for key in facts["asked"]]
    return _RULES(labels=labels) if len(labels) < 3 else _MANY_RULES(count=len(labels))


def _playing_on(facts: Facts) -> Message:
    return joined([_PLAYING_ON(), *rule_lines(facts), _parts(facts)])


def _parts(facts: Facts) -> Message:
    return joined(map(log_line, facts["parts"]))


def _values(facts: Facts) -> dict[str, object]:
    """The facts that many kinds share, ready for a sentence."""
    values: dict[str, object] = dict(facts)
    values |= {key: facts_in_words(facts[key]) for key in ("deal", "was") if key in facts}
    values |= {key: isolated(facts[key]) for key in ("old_name", "new_name") if key in facts}
    if "name" in facts:
        values |= subject([facts["name"]])
    if "fields" in facts:
        values["fields"] = [DETAILS[field] for field in facts["fields"]]
    if "hands" in facts:
        values["hands"] = [_HAND_FOR(number=number, points=points) for number, points in facts["hands"]]
    if "order" in facts:
        values["order"] = ", ".join(map(isolated, facts["order"]))
    if "undone" in facts:
        values["undone"] = undo_name(facts["undone"])
    if facts.get("method"):
        values["method"] = DIRECTIONS[Method(facts["method"])]
    return values


@dataclass(frozen=True)
class _Kind:
    line: Sentence | Words
    undo: Sentence | Words | None = None  # completes "Undo ..."


WORDS_BY_KIND = {
    "deal_added": _Kind(_deal_added, Sentence("undo_deal", "deal %(number)s")),
    "deal_corrected": _Kind(_deal_corrected, Sentence("undo_correction", "correction of deal %(number)s")),
    "deal_removed": _Kind(
        Sentence("log_removed", "Deal %(number)s removed (was %(deal)s)."),
        Sentence("undo_removal", "removal of deal %(number)s"),
    ),
    "deal_restored": _Kind(
        Sentence("log_deal_back", "A removed deal is back: %(deal)s."),
        Sentence("undo_deal_back", "putting the deal back"),
    ),
    **{kind: _Kind(*words) for kind, words in ADJUSTMENT_KINDS.items()},
    "rules_changed": _Kind(_rules_changed, _rules_asked),
    "method_switched": _Kind(_rules_changed, SWITCH_NAME),
    "switched_back": _Kind(
        Sentence("log_switched_back", "Counted as before the switch: %(method)s."),
        Sentence("undo_switched_back", "the old counting"),
    ),
    "played_on": _Kind(_playing_on, Sentence("undo_playing_on", "playing on")),
    "ended_early": _Kind(Sentence("log_ended", "Ended early."), Sentence("undo_ending", "ending the match")),
    "abandoned": _Kind(
        Sentence("log_abandoned", "Ended with no winner."),
        Sentence("undo_abandoning", "ending with no winner"),
    ),
    "joined": _Kind(
        Sentence("log_joined", "%(names)s joined.", "%(names)s joined."),
        _JOINING := Sentence("undo_joining", "%(names)s joining"),
    ),
    "joined_with_score": _Kind(
        Sentence(
            "log_joined_with_score",
            "%(names)s joined, starting on %(start)s.",
            "%(names)s joined, starting on %(start)s.",
        ),
        _JOINING,
    ),
    "joined_next_match": _Kind(
        _PLAYS_NEXT := Sentence(
            "log_plays_next_match", "%(names)s plays the next match.", "%(names)s play the next match."
        ),
        _JOINING,
    ),
    "left": _Kind(
        Sentence("log_left", "%(names)s left.", "%(names)s left."),
        _LEAVING := Sentence("undo_leaving", "%(names)s leaving"),
    ),
    "left_next_match": _Kind(
        Sentence(
            "log_left_next_match",
            "%(names)s will not play the next match.",
            "%(names)s will not play the next match.",
        ),
        _LEAVING,
    ),
    "came_back": _Kind(_parts, _COMING_BACK := Sentence("undo_coming_back", "%(names)s coming back")),
    "back_for_next_match": _Kind(_PLAYS_NEXT, _COMING_BACK),
    "sits_out": _Kind(
        Sentence("log_sits_out", "%(names)s sits out the next deal.", "%(names)s sit out the next deal."),
        Sentence("undo_sitting_out", "%(names)s sitting out"),
    ),
    "plays_again": _Kind(
        Sentence("log_plays_again", "%(names)s plays the next deal.", "%(names)s play the next deal."),
        Sentence("undo_playing", "%(names)s playing"),
    ),
    "player_changed": _Kind(_parts, Sentence("undo_player", "change to %(names)s")),
    "dealer_chosen": _Kind(DEALS_NEXT, Sentence("undo_dealer", "change of dealer")),
    "seats_moved": _Kind(
        Sentence("log_seats", "Seats: %(order)s."), Sentence("undo_seats", "change of seats")
    ),
    "details_changed": _Kind(
        Sentence("log_details", "Changed the %(fields)s."), Sentence("undo_details", "change of %(fields)s")
    ),
    # These cannot be undone.
    "undone": _Kind(Sentence("log_undone", "Undid %(undone)s.")),
    "binned": _Kind(Sentence("log_binned", "Moved the match to the bin.")),
    "restored": _Kind(Sentence("log_restored", "Restored the match from the bin.")),
    "watch_link_replaced": _Kind(Sentence("log_watch_link", "The link to watch was replaced.")),
    "score_link_replaced": _Kind(Sentence("log_score_link", "The link to score was replaced.")),
    "rematch_started": _Kind(Sentence("log_rematch", "A rematch has started.")),
    "started_afresh": _Kind(Sentence("log_afresh", "The table has started again.")),
    "person_renamed": _Kind(Sentence("log_person_renamed", "%(old_name)s is now called %(new_name)s.")),
    "people_merged": _Kind(Sentence("log_people_merged", "%(old_name)s was merged into %(new_name)s.")),
    # These are only parts of others.
    "column_renamed": _Kind(Sentence("log_column_renamed", "%(old_name)s is now %(new_name)s.")),
    "start_set": _Kind(
        Sentence("log_start", "%(names)s starts on %(start)s.", "%(names)s start on %(start)s.")
    ),
    "start_changed": _Kind(
        Sentence(
            "log_start_changed",
            "%(names)s starts on %(start)s (was %(old_start)s).",
            "%(names)s start on %(start)s (was %(old_start)s).",
        )
    ),
    "stays_out": _Kind(Sentence("log_stays_out", "%(names)s stays out.", "%(names)s stay out.")),
    "back_in": _Kind(Sentence("log_back_in", "%(names)s is back in.", "%(names)s are back in.")),
    "back_in_with_hands": _Kind(
        Sentence(
            "log_back_in_with_hands",
            "%(names)s is back in, with %(hands)s.",
            "%(names)s are back in, with %(hands)s.",
        )
    ),
    # A change from before events, or from a program that words its own.
    "written": _Kind(lambda facts: joined([facts["line"]]), lambda facts: joined([facts["undo"]])),
}
KINDS = frozenset(WORDS_BY_KIND)


def log_line(event: Event) -> Message:
    return _worded(WORDS_BY_KIND[event["kind"]].line, event)


def undo_name(event: Event) -> str:
    """Completes "Undo ...". Empty for a kind that cannot be undone."""
    words = WORDS_BY_KIND[event["kind"]].undo
    return _worded(words, event) if words else ""


def _worded(words: Sentence | Words, facts: Facts) -> Message:
    return words(**_values(facts)) if isinstance(words, Sentence) else words(facts)
