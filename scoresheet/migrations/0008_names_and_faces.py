from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoresheet", "0007_stayed_out"),
    ]

    operations = [
        migrations.AddField(
            model_name="group",
            name="name",
            field=models.CharField(blank=True, db_default="", default="", max_length=40),
        ),
        migrations.AddField(
            model_name="person",
            name="colour",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="person",
            name="emoji",
            field=models.CharField(blank=True, db_default="", default="", max_length=32),
        ),
    ]
