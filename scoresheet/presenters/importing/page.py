"""Everything on the preview of a sheet or a match file."""

from dataclasses import replace
from typing import Any

from ...forms.importing import SETTINGS
from ...rules import Format, Method
from ...text.transfer import preview as words
from ...text.transfer.questions import BLANKS, NUMBERS
from ...transfer.asking import METHODS, asking, summary
from ...transfer.choices import Blanks, Numbers
from ...transfer.grid import Grid
from ...transfer.preview import Preview
from ...transfer.questions import ALWAYS_OFFERED, Question, Topic
from ...transfer.text import ENCODINGS
from ...transfer.weighing import Weighing
from .cells import corrections, sheet_view
from .controls import Control, Controls, Option
from .matches import match_cards, twin_questions

_MOST_WARNINGS = 12
_LONGEST_TEXT = 20_000  # characters that are offered for editing in a box


def preview_context(shown: Preview) -> dict[str, Any]:
    controls, weighing = Controls(shown.choices), shown.weighing
    questions = [controls.add(_question(question)) for question in shown.questions]
    matches, match_pager = match_cards(shown, controls)
    new = [arrival for arrival in shown.arrivals if not arrival.here]
    context: dict[str, Any] = {
        "shown": shown,
        "file_selects": _file_selects(shown, controls),
        "questions": questions + twin_questions(shown, controls),
        "corrections": corrections(shown, controls),
        "warnings": shown.warnings[:_MOST_WARNINGS],
        "more_warnings": len(shown.warnings[_MOST_WARNINGS:]),
        "matches": matches,
        "match_pager": match_pager,
        "new": len(new),
        "here": len(shown.arrivals) - len(new),
        "binned": sum(arrival.here.binned for arrival in shown.arrivals if arrival.here),
        "changed": shown.choices.confirmed and bool(shown.ready),
    }
    content = shown.reading.content
    if weighing and weighing.refusal and isinstance(content, Grid) and len(content.text) <= _LONGEST_TEXT:
        context["text"] = content.text
    if weighing:
        context["sheet"] = sheet_view(shown, weighing, controls)
        context["reading_choices"] = _reading_choices(weighing, controls)
        if shown.arrivals:
            context |= _rules(shown, weighing, controls)
    return context | {"hidden": controls.hidden()}


def _question(question: Question) -> Control:
    asked = asking(question)
    # Only the plausible readings were tried, but the others can be chosen too.
    values = dict.fromkeys([*question.options, *ALWAYS_OFFERED.get(question.topic, ())])
    options = [
        Option(
            value,
            asked.labels[value],
            value == question.answer,
            summary(result, question.results.values()) if result else "",
        )
        for value in values
        if value != Blanks.MIXED or value in (*question.options, question.answer)
        for result in [question.results.get(value)]
    ]
    return Control(question.key, asked.title, options, hint=asked.reason)


def _file_selects(shown: Preview, controls: Controls) -> list[Control]:
    reading, selects = shown.reading, []
    if len(reading.tabs) > 1:
        selects.append(controls.select("tab", words.TAB, {tab: tab for tab in reading.tabs}, reading.tab))
    if reading.legacy:
        selects.append(
            controls.select("encoding", words.ENCODING, ENCODINGS, shown.choices.encoding or "cp1252")
        )
    return selects


def _reading_choices(weighing: Weighing, controls: Controls) -> list[Control]:
    blanks = {key: label for key, label in BLANKS.items() if key != Blanks.MIXED or key == weighing.blanks}
    offered = (
        (Topic.NUMBERS, words.THE_NUMBERS_ARE, NUMBERS, weighing.numbers),
        (Topic.BLANKS, words.A_BLANK_MEANS, blanks, weighing.blanks),
    )
    return [
        controls.proposal(topic.value, label, labels, value)
        for topic, label, labels, value in offered
        if topic not in controls.drawn
    ]


def _rules(shown: Preview, weighing: Weighing, controls: Controls) -> dict[str, Any]:
    rules = [arrival.record.sheet.rules for arrival in shown.arrivals]
    selects = {}
    for key in ("scoringMode", "edition") if weighing.numbers is Numbers.FINAL else SETTINGS:
        setting, values = rules[0].settings[key], {str(each[key]) for each in rules}
        labels = {str(value): setting.show(value) for value in setting.allowed}

        if key not in controls.drawn:
            if len(values) > 1:
                labels, values = {"": words.AS_EACH_LOOKS, **labels}, {""}
            selects[key] = controls.prefilled(key, setting.label, values.pop(), labels)
    if can_end := sum(arrival.draft.can_end for arrival in shown.arrivals):
        controls.drawn.add("over")
    return {
        "method": _as_tiles(selects.pop("scoringMode")) if "scoringMode" in selects else None,
        "rule_selects": list(selects.values()),
        "reasons": _reasons(shown) if weighing.numbers is not Numbers.FINAL else [],
        "can_end": can_end,
    }


def _as_tiles(method: Control) -> Control:
    """Each says who wins, and under that who gets the points."""
    tiles = [
        replace(option, label=METHODS[option.value], detail=option.label) if option.value else option
        for option in method.options
    ]
    return replace(method, options=tiles)


def _reasons(shown: Preview) -> list[str]:
    """Why the rules are as they are, where nobody chose them."""
    reasons: list[str] = []
    for arrival in shown.arrivals:
        proposed, sheet = arrival.draft.proposed, arrival.record.sheet
        if "scoringMode" in proposed and "scoringMode" not in shown.choices.settings:
            if len(sheet.seats) == 2:
                reasons.append(words.CHECK_TWO_PLAYERS())
            elif sheet.rules.method is Method.OWN_HAND:
                reasons.append(words.SEVERAL_SCORE())
        if proposed.get("format") == Format.OPEN_ENDED:
            reasons.append(words.PLAYS_ON(target=sheet.rules["targetScore"]))
    return list(dict.fromkeys(reasons))
