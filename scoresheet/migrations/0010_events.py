from typing import Any

from django.db import migrations, models

from scoresheet.rules.names import fold, spelling

BATCH = 500


def note_how_deals_were_sent(apps: Any, schema_editor: Any) -> None:
    """It was kept only in the token of the change: "<deal key>.<edits>.<mark>"."""
    deals, changes = (apps.get_model("scoresheet", name).objects for name in ("Deal", "Change"))
    sent = {}
    for match, token in changes.filter(token__contains=".").order_by("id").values_list("match", "token"):
        if len(parts := token.split(".")) == 3 and parts[1].isdecimal():
            sent[match, parts[0]] = int(parts[1]), parts[2]
    rows = [
        (*sent[match, key], pk)
        for pk, match, key in deals.values_list("pk", "match", "key")
        if (match, key) in sent
    ]
    with schema_editor.connection.cursor() as cursor:
        cursor.executemany("UPDATE scoresheet_deal SET edits = %s, sent_mark = %s WHERE id = %s", rows)


def name_people_by_id(apps: Any, schema_editor: Any) -> None:
    """Only in what can still be undone, since only there were the names kept up with renames."""
    people, changes = (apps.get_model("scoresheet", name).objects for name in ("Person", "Change"))
    known: dict[tuple[Any, ...], tuple[int, str]] = {}
    for pk, group, name in people.order_by("-pk").values_list("pk", "group", "name"):
        known[group, spelling, spelling(name)] = known[group, fold, fold(name)] = pk, name

    def member(group: int, name: str) -> dict[str, Any]:
        found = known.get((group, spelling, spelling(name))) or known.get((group, fold, fold(name)))
        pk, known_as = found or (None, name)
        return {"person": pk, "written": name, "known_as": known_as}

    undoable = list(
        changes.filter(undoable=True, before__has_key="players").annotate(group=models.F("match__group"))
    )
    for change in undoable:
        for patch in (change.before, change.after):
            for fields in patch.get("players", {}).values():
                if "members" in fields:
                    fields["members"] = [member(change.group, name) for name in fields["members"]]
    changes.bulk_update(undoable, ["before", "after"], BATCH)


def take_words_out_of_summaries(apps: Any, schema_editor: Any) -> None:
    matches = apps.get_model("scoresheet", "Match").objects
    ids = list(matches.values_list("pk", flat=True))
    for start in range(0, len(ids), BATCH):
        some = list(matches.filter(pk__in=ids[start : start + BATCH]).only("state", "summary"))
        for match in some:
            match.summary.pop("verdict", None)
            match.summary["state"] = match.state
        matches.bulk_update(some, ["summary"])


class Migration(migrations.Migration):
    dependencies = [("scoresheet", "0009_give_faces")]

    operations = [
        migrations.AddField("change", "event", models.JSONField(null=True)),
        migrations.AddField("deal", "edits", models.PositiveIntegerField(db_default=0, default=0)),
        migrations.AddField("deal", "phone", models.CharField(db_default="", default="", max_length=64)),
        migrations.AddField("deal", "sent_mark", models.CharField(db_default="", default="", max_length=16)),
        migrations.AddField("formername", "merged_id", models.BigIntegerField(null=True)),
        migrations.RunPython(note_how_deals_were_sent),
        migrations.RunPython(name_people_by_id),
        migrations.RunPython(take_words_out_of_summaries),
    ]
