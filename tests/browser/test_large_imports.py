import json

from playwright.sync_api import expect

from scoresheet.services import heavy

from ..transfer.test_import_steps import household
from .checks import assert_sound
from .test_transfer import SHEETS, import_it, preview


def test_back_after_an_import_shows_each_page_again(phone):
    preview(phone, SHEETS / "standard.csv")
    import_it(phone)
    phone.go_back()
    expect(phone.get_by_role("heading", name="Preview")).to_be_visible()
    assert phone.reload().request.method == "GET"
    phone.go_back()
    expect(phone.get_by_label("Choose a file")).to_be_visible()


def test_a_large_file_waits_its_turn_and_goes_on_by_itself(phone, group, tmp_path):
    (path := tmp_path / "household.json").write_text(json.dumps(household(*[{}] * 300)))
    (other := heavy.Turn()).take()
    preview(phone, path)
    expect(phone.get_by_role("status")).to_contain_text("Yours is waiting its turn")
    expect(phone.get_by_role("progressbar")).to_be_visible()
    other.release()
    expect(phone.get_by_role("heading", name="300 matches to add")).to_be_visible()
    assert_sound(phone)
    phone.get_by_role("button", name="Import").click()
    expect(phone.get_by_text("Added 300 matches.")).to_be_visible()
    assert group.matches.count() == 300
    phone.go_back()
    expect(phone.get_by_role("heading", name="Nothing to add")).to_be_visible()
