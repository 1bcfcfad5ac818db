"""Each way of losing a character, closed."""

import json

import pytest
from playwright.sync_api import expect

from tests import seed
from tests.e2e.phones import IPHONE, new_tab, reload
from tests.e2e.player import Player, link_in

FILL = """() => {
  localStorage.removeItem("unshakable:screen");
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`other-site-${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
TAP_AT = """(button, at) => {
  window.tapped = new Promise((done) => setTimeout(() => done(button.click()), at - Date.now()));
}"""
BLOCK = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def download(player, *taps):
    with player.page.expect_download() as arriving:
        player.tap(*taps)
    return arriving.value.path().read_bytes()


def restore(player, content, name="backup.json"):
    player.tap("Menu")
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    player.page.get_by_label("Restore from a backup").set_input_files(file)


def store(player, entries):
    player.page.evaluate("entries => Object.assign(localStorage, entries)", entries)
    reload(player.page)


def test_two_tabs_show_each_others_changes_and_undo_only_their_own(player):
    player.make_reign("Nui", mission="Find the heir", craving="Wine")
    other = Player(new_tab(player.page))
    player.tap("Craving")
    expect(other.will).to_have_text("Will 1/2")
    other.tap("Mission")
    expect(player.will).to_have_text("Will 2/2")
    player.tap("Undo")
    expect(player.toast).to_contain_text("would erase a later change")
    expect(other.will).to_have_text("Will 2/2")


def test_two_tabs_tapping_at_the_same_instant_spend_a_point_once(player):
    player.make_scarterra("Scout", 5)
    tabs = [player, Player(new_tab(player.page))]
    for each in tabs:
        each.tap("Willpower 5")
    instant = player.page.evaluate("Date.now()") + 1000
    for each in tabs:
        each.button("Ignore pain").evaluate(TAP_AT, instant)
    for each in tabs:
        each.page.evaluate("tapped.then(page.idle)")
    assert sorted(each.toast.locator("p").text_content() for each in tabs) == [
        "One point a turn.",
        "Pain is ignored for this turn. 4/5 points.",
    ]


def test_with_storage_full_the_player_is_told_plays_on_and_exports(player):
    player.make_reign("Nui", craving="Wine")
    player.page.evaluate(FILL)
    player.tap("Craving", "Roll")
    expect(player.page.get_by_role("alert")).to_contain_text(
        "Not saved. This browser's storage is full"
    )
    assert len(player.faces()) == 4
    assert b"Denied the Craving" in download(player, "Back up")
    player.page.evaluate("localStorage.removeItem('other-site-0')")
    player.tap("Roll")
    expect(player.page.get_by_role("alert")).to_have_count(0)
    reload(player.page)
    expect(player.will).to_have_text("Will 1/1")


def test_with_storage_blocked_the_player_is_told_at_once(new_player):
    player = new_player(init=BLOCK)
    expect(player.page.get_by_role("alert")).to_contain_text("blocking storage")
    player.make_scarterra("Scout", 5)
    player.tap("Roll")
    assert b"Scout" in download(player, "Back up")


def test_damaged_and_newer_records_are_kept_and_can_be_downloaded(player):
    player.make_reign("Nui")
    odd = {"unshakable:character:CUT": '{"name":"Bi', "unshakable:character:NEW": '{"version":9}'}
    store(player, odd)
    expect(player.page.locator(".notice")).to_contain_text("2 saved records cannot be opened")
    player.tap("Roll", "See")
    expect(player.dialog).to_contain_text("newer version")
    assert download(player, "Download character:CUT") == b'{"name":"Bi'
    assert odd.items() <= player.stored().items()


def test_undo_and_a_deleted_character_survive_a_reload(player):
    player.make_reign("Nui", craving="Wine")
    player.tap("Craving")
    reload(player.page)
    player.tap("Undo")
    expect(player.will).to_have_text("Will 0/1")
    player.visit("Sheet", "Details")
    player.tap("Delete")
    reload(player.page)
    player.tap("No character", "Bring back Nui")
    expect(player.will).to_have_text("Will 0/1")


def test_a_backup_takes_two_taps_and_restores_however_it_was_saved(new_player):
    ask = "(navigator.storage ?? {}).persist = async () => { window.asked = true; }"
    old, new = new_player(), new_player(init=ask)
    old.make_reign("Nuï 🎲", full=["craving"], craving="Wine")
    content = download(old, "Menu", "Back up everything")
    expect(old.dialog).to_contain_text("Last backup: today")
    resaved = json.dumps(json.loads(content), indent=4).replace("\n", "\r\n").encode("utf-8-sig")
    restore(new, resaved, "backup.txt")
    expect(new.dialog).to_contain_text("Nuï 🎲REIGN · 1 journal entry · Will be added")
    assert new.stored() == {}
    new.tap("Bring them in")
    expect(new.will).to_have_text("Will 1/1")
    assert new.page.evaluate("window.asked")
    restore(new, b"%PDF-1.7")
    expect(new.toast).to_contain_text("it is a PDF")


def test_a_character_travels_as_a_link_and_never_overwrites_unasked(new_player):
    old = new_player()
    old.make_reign("Nui", craving="Wine")
    old.visit("Sheet", "Details")
    message = old.share("Send as a link")
    assert "without the journal" in message
    new = new_player(link_in(message))
    new.tap("Add to this phone", "Craving")
    new.open(message)
    expect(new.front()).to_contain_text("Already here, but different")
    new.tap("Add to this phone")
    new.visit("Table")
    expect(new.page.locator(".member > span")).to_have_text(["NuiWill 1/1", "Nui (copy)Will 0/1"])


def test_a_safari_tab_leads_to_the_installed_app_and_marks_its_copy_as_moved(new_player):
    safari = new_player(user_agent=IPHONE)
    installed = new_player(user_agent=IPHONE, init="navigator.standalone = true")
    safari.make_scarterra("Scout", 5)
    safari.tap("Automatic success", "Roll", "Keep safe", "Copy my characters")
    expect(safari.toast).to_contain_text("Copied")
    installed.paste(safari.page.evaluate("navigator.clipboard.readText()"))
    expect(installed.dialog).to_contain_text("3 journal entries")
    installed.tap("Bring them in")
    expect(installed.will).to_have_text("4/5 points")
    expect(installed.page.locator(".notice")).to_have_count(0)
    safari.tap("Close")
    reload(safari.page)
    expect(safari.front()).to_contain_text("Scout has moved")
    expect(safari.button("Roll")).to_have_count(0)


@pytest.mark.journey
def test_twenty_long_journals_fit_and_play_goes_on(player):
    store(player, seed.storage(20, 500))
    player.tap("Roll")
    rolled = player.result.get_attribute("data-roll")
    reload(player.page)
    expect(player.result).to_have_attribute("data-roll", rolled)
    expect(player.page.get_by_role("alert")).to_have_count(0)
    assert sum(len(key) + len(value) for key, value in player.stored().items()) < 2_000_000


def test_a_long_journal_is_trimmed_only_after_the_export_is_offered(player):
    store(player, seed.storage(1, 4100))
    player.tap("Deal with it")
    assert (
        len(json.loads(download(player, "Back up everything"))["characters"][0]["journal"]) == 4100
    )
    player.tap("Keep only the latest")
    expect(player.page.locator(".notice")).to_have_count(0)


def test_an_unexpected_exception_shows_a_message_and_harms_nothing(player, expect_error):
    expect_error("console")
    player.make_reign("Nui", craving="Wine")
    before = player.stored()
    player.button("Craving").evaluate("""button => button.dataset.do = '["reign.strip.fill"]'""")
    player.tap("Craving")
    expect(player.toast).to_contain_text("Something went wrong (TypeError)")
    assert player.stored() == before
    player.tap("OK", "Craving")
    expect(player.will).to_have_text("Will 1/1")


def test_the_screen_can_be_kept_awake(new_player):
    lock = "(navigator.wakeLock ?? {}).request = async (kind) => { window.held = kind; }"
    player = new_player(init=lock)
    assert player.page.evaluate("window.held") is None
    player.tap("Menu", "Keep the screen awake")
    reload(player.page)
    assert player.page.evaluate("window.held") == "screen"
