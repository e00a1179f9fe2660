"""Whatever was played goes out and comes back the same."""

from django.db import transaction
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from scoresheet import access
from scoresheet.models import Group, Match, Person
from scoresheet.rules.names import fold
from scoresheet.services.creating import create_match
from scoresheet.transfer import report
from scoresheet.transfer.csv_export import csv_bytes
from scoresheet.transfer.json_export import match_text
from scoresheet.transfer.reading import read
from scoresheet.transfer.record import Record
from scoresheet.transfer.sums import warnings_of

from . import strategies
from .pages import bring_in

any_match = strategies.people.flatmap(strategies.matches)


def facts(group):
    """Everything stored, read from the rows themselves and with names in place of ids."""

    def of_match(match):
        fields = "origin settings lifted ended_early abandoned title note started_at binned_at state edition"
        seat_fields = ("name", "starting_score", "left", "sitting_out", "stayed_out", "plays_next")
        return (
            Match.objects.values(*fields.split(), "dealer__name", "rematch_of__origin").get(pk=match.pk),
            list(match.players.order_by("seat").values(*seat_fields)),
            set(match.players.values_list("name", "people__name")),
            list(
                match.deals.order_by("id", "entries__player__seat").values_list(
                    "method", "out__name", "dealer__name", "entries__player__name", "entries__held"
                )
            ),
            list(match.adjustments.order_by("id").values_list("player__name", "kind", "points", "note")),
            [(line["name"], line["total"], line["rank"], line["won"]) for line in match.summary["standings"]],
        )

    return set(group.people.values_list("name", "hidden")), [*map(of_match, group.matches.order_by("id"))]


def random_household(draw):
    group, people, match = Group.objects.create(), draw(strategies.people), None
    for name in people:
        Person.objects.create(group=group, name=name, folded=fold(name), hidden=draw(st.booleans()))
    for sheet, members in draw(st.lists(strategies.matches(people), max_size=3)):
        match = create_match(
            group,
            sheet,
            members,
            title=draw(strategies.words),
            note=draw(strategies.words),
            started_at=min(draw(strategies.moments), timezone.now()),
            binned_at=draw(st.none() | strategies.moments),
            lifted=draw(st.sampled_from([{}, {"targetScore": None}, {"format": "match", "roundLimit": 3}])),
            rematch_of=draw(st.sampled_from([None, match])),
        )
    return group


@settings(max_examples=30)
@given(data=st.data())
def test_a_household_comes_back_whole_and_only_once(db, data):
    with transaction.atomic():
        group, old_phone, new_phone = random_household(data.draw), Client(), Client()
        old_phone.cookies[access.HOUSEHOLDS_COOKIE] = group.key
        before, exported = facts(group), old_phone.get(reverse("export_household", args=[group.pk])).content
        group.delete()

        bring_in(new_phone, exported)
        assert facts(Group.objects.get()) == before
        assert "Nothing to add" in bring_in(new_phone, exported).text
        assert facts(Group.objects.get()) == before
        transaction.set_rollback(True)


@given(any_match)
def test_a_match_file_comes_back_the_same(match):
    sheet, members = match
    assert read(match_text(Record(sheet, "id", members)).encode()).content.sheet == sheet


@given(any_match, strategies.words)
def test_a_csv_comes_back_with_the_same_standings(match, title):
    sheet, members = match
    paper = read(csv_bytes(Record(sheet, "id", members, title))).content
    again = paper.sheet({}, running=False)
    assert {**report.as_json(again), "flags": []} == {**report.as_json(sheet), "flags": []}
    assert (again.adjustments, again.rules.own_cards, again.rules.table_rules) == (
        sheet.adjustments,
        sheet.rules.own_cards,
        sheet.rules.table_rules,
    )
    assert (paper.ambiguous, warnings_of(paper, again, running=False)) == (False, [])
