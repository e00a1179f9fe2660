import django.db.models.deletion
from django.db import migrations, models

import scoresheet.models


class Migration(migrations.Migration):
    dependencies = [
        ("scoresheet", "0010_events"),
    ]

    operations = [
        migrations.CreateModel(
            name="Adjustment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=scoresheet.models.new_id, max_length=64)),
                ("kind", models.CharField(max_length=16)),
                ("points", models.PositiveSmallIntegerField()),
                ("note", models.TextField(blank=True)),
                ("voided", models.BooleanField(default=False)),
                (
                    "after",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scoresheet.deal",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="adjustments",
                        to="scoresheet.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="scoresheet.player"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("match", "key"), name="one_adjustment_per_key")
                ],
            },
        ),
    ]
