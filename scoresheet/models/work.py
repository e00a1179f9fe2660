"""What the server's processes share about their work: imports, heavy turns and counts of requests."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from .keys import new_key
from .table import Group


class Upload(models.Model):
    """A file on its way in. It waits in the database, where every server process finds it."""

    class Task(models.TextChoices):
        CHECK = "check"
        STORE = "store"

    key = models.CharField(max_length=64, unique=True, default=new_key)  # in its address
    browser = models.CharField(max_length=64)  # the one that sent it: see `forms.uploads.browser_mark`
    made_at = models.DateTimeField(default=timezone.now)
    name = models.TextField(blank=True)  # of the file; pasted text has none
    size = models.PositiveBigIntegerField(default=0)
    packed_size = models.PositiveBigIntegerField(default=0)
    choices = models.TextField(blank=True)  # the preview's form as it was last sent
    refusal = models.TextField(blank=True)
    is_household = models.BooleanField(null=True)  # null until it has passed its check

    # The work that is waiting or under way: see `services.import_jobs`.
    task = models.CharField(max_length=8, choices=Task, blank=True)
    starts = models.PositiveSmallIntegerField(default=0)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    group = models.ForeignKey(Group, models.CASCADE, null=True, related_name="+")  # once it is confirmed
    replaces = models.JSONField(default=dict)
    added = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("import_preview", args=[self.key])


class UploadPart(models.Model):
    """A compressed megabyte of an upload. The parts are in the order of their ids."""

    upload = models.ForeignKey(Upload, models.CASCADE, related_name="parts")
    packed = models.BinaryField()

    def __str__(self) -> str:
        return f"Part {self.pk}"


class UploadContents(models.Model):
    """See `transfer.contents`. Kept apart, or SQLite would write it again with each step of progress."""

    upload = models.OneToOneField(Upload, models.CASCADE, related_name="+")
    contents = models.JSONField()

    def __str__(self) -> str:
        return f"Contents {self.pk}"


class HeavyTurn(models.Model):
    """One row, which says who may do heavy work, and until when: see `services.heavy`."""

    holder = models.CharField(max_length=32, blank=True)
    until = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.holder


class RateCount(models.Model):
    """How often one client did one thing within one hour."""

    action = models.CharField(max_length=16)
    client = models.CharField(max_length=64)
    hour = models.DateTimeField(db_index=True)
    count = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["action", "client", "hour"], name="one_count_per_hour")
        ]

    def __str__(self) -> str:
        return f"{self.action}: {self.count}"
