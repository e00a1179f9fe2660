"""Households, and the keys that open them."""

from ..models import Group, new_key


def home_household() -> Group:
    """The install's own, made on first use."""
    return Group.objects.get_or_create(is_home=True)[0]


def lock_household(group_id: int) -> None:
    """Keep its other starts, imports, renames and merges out until the transaction ends."""
    Group.objects.select_for_update(no_key=True).get(pk=group_id)


def found_household(token: str, name: str = "") -> Group:
    """A new household. A repeat of the same request gets the same one."""
    return Group.objects.get_or_create({"name": name}, founding_token=token)[0]


def rename_household(group: Group, name: str) -> None:
    """No match page shows the name, so no match needs a new revision."""
    Group.objects.filter(pk=group.pk).update(name=name)


def replace_household_key(group: Group, token: str) -> None:
    """Lock out every device that holds the old key. Of two replacements at once, the first stands."""
    Group.objects.filter(pk=group.pk, key=group.key).update(key=new_key(), founding_token=token)
