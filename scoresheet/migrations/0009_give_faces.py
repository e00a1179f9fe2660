from collections import Counter
from typing import Any

from django.db import migrations

COLOURS = 20
# A copy, so that this gives the same faces whatever becomes of the list in `scoresheet.faces`.
EMOJI = "🦊🐳🐸🦁🦄🐯🐢🐷🐛🐺🐬🐙🐻🐧🦋🐞🦉🐼🦀🐨🐶🐱🐰🐵🐮🐔🐝🐘🦆🐌🐠🦈🐲🦔🦒🦖🍓🍉🍋🍒"


def give_faces(apps: Any, _editor: Any) -> None:
    """In the order in which they joined their household, and those who are hidden last."""
    Person = apps.get_model("scoresheet", "Person")
    people = list(Person.objects.filter(colour=None).order_by("hidden", "pk"))
    given: Counter[int] = Counter()
    for person in people:
        turn = given[person.group_id]
        given[person.group_id] += 1
        # Each time round the emoji move on by one, so that they meet other colours.
        person.colour, person.emoji = turn % COLOURS, EMOJI[(turn + turn // len(EMOJI)) % len(EMOJI)]
    Person.objects.bulk_update(people, ["colour", "emoji"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [
        ("scoresheet", "0008_names_and_faces"),
    ]

    operations = [
        migrations.RunPython(give_faces, migrations.RunPython.noop),
    ]
