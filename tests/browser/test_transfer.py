from playwright.sync_api import expect

from scoresheet.models import Match

from ..evenings import STANDARD, stored, totals, winners
from ..transfer.scoring import FIXTURES
from .checks import assert_sound

SHEETS = FIXTURES / "sheets"


def preview(page, path):
    page.goto("/import/")
    page.get_by_label("Choose a file").set_input_files(path)
    page.get_by_role("button", name="Preview").click()
    page.wait_for_url("**/import/files/*/")


def import_it(page):
    page.get_by_role("button", name="Import this match").click()
    page.wait_for_url("**/m/*/")
    return Match.objects.get()


def test_the_standings_follow_the_method_before_anything_is_stored(phone):
    preview(phone, SHEETS / "own-hands.csv")
    standings = phone.get_by_role("region", name="Standings")
    expect(standings).to_contain_text("Anna wins")
    phone.get_by_role("radio", name="Highest wins").check()
    expect(standings).to_contain_text("Ben wins")
    assert_sound(phone)
    assert not Match.objects.exists()
    assert winners(import_it(phone)) == ["Ben"]


def test_running_totals_are_asked_about(phone):
    preview(phone, SHEETS / "running-totals.csv")
    expect(phone.get_by_role("button", name="Import")).to_have_count(0)
    assert_sound(phone)
    phone.get_by_role("radio", name="Running totals").check()
    assert totals(import_it(phone)) == [("Mia", 150), ("Noah", 117), ("Omar", 31)]


def test_pasted_cells_are_mended_in_place_without_script(new_phone):
    phone = new_phone(java_script_enabled=False)
    phone.goto("/import/")
    box, cells = phone.get_by_label("paste cells"), "\nMia\tNoah\n40\t\n\t2S"
    box.fill(cells)
    phone.get_by_role("button", name="Preview").click()
    expect(phone.get_by_role("alert")).to_contain_text("Row 4, column B (Noah)")
    expect(box).to_have_value(cells)
    box.fill(cells.replace("2S", "25"))
    phone.get_by_role("button", name="Preview").click()
    phone.get_by_label("The match is over").check()
    phone.get_by_role("button", name="Update the preview").click()
    assert winners(import_it(phone)) == ["Mia"]


def test_ten_long_names_fit(phone, tmp_path):
    names = [f"{letter * 28} Featherstone"[:40] for letter in "ABCDEFGHIW"]
    (path := tmp_path / "big.csv").write_text(",".join(names) + "\n" + "0," * 9 + "120\n")
    preview(phone, path)
    expect(phone.get_by_role("region", name="Standings").get_by_role("listitem")).to_have_count(10)
    assert_sound(phone)


def test_a_household_moves_to_a_new_phone_by_file(phone, new_phone, group):
    stored(group, rows=STANDARD)
    phone.goto("/import/")
    assert_sound(phone)
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Export the household").click()
    other = new_phone()
    preview(other, download.value.path())
    expect(other.get_by_role("heading", name="1 match to add")).to_be_visible()
    assert_sound(other)
    other.get_by_role("button", name="Import").click()
    expect(other.get_by_text("Added 1 match.")).to_be_visible()
    assert_sound(other)
    assert winners(Match.objects.exclude(group=group).get()) == ["Anna"]
    preview(other, download.value.path())
    expect(other.get_by_role("heading", name="Nothing to add")).to_be_visible()


def test_a_typed_title_and_day_show_at_once_and_outlast_a_reload(phone):
    preview(phone, SHEETS / "standard.csv")
    phone.get_by_text("Title and day").click()
    phone.get_by_label("Title", exact=True).fill("Caravan")
    phone.get_by_label("Played on").fill("2020-08-01")
    standings = phone.get_by_role("region", name="Standings")
    expect(standings).to_contain_text("Caravan · 1 Aug 2020")
    expect(phone.get_by_label("Played on")).to_be_focused()
    phone.reload()
    expect(standings).to_contain_text("Caravan · 1 Aug 2020")
    assert import_it(phone).title == "Caravan"
