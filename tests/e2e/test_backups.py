"""A backup is dated only once it has left the phone."""

import json

from playwright.sync_api import expect

from tests.e2e.phones import IPHONE, reload

ANDROID_CHAT = "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) Chrome/130.0 Mobile Safari/537.36"
# Like Chromium's, it takes no .json file. `sheet` is how the player answers it.
SHARE_SHEET = """() => {
  navigator.canShare = ({ files }) => files[0].type === "text/plain";
  navigator.share = ({ files }) =>
    new Promise((send, refuse) => {
      const cancel = () => refuse(new DOMException("", "AbortError"));
      window.sheet = { file: files[0], send, cancel };
    });
}"""


def clipboard(player):
    return player.page.evaluate("navigator.clipboard.readText()")


def test_a_download_restores_on_another_phone_however_it_was_saved(new_player):
    old = new_player()
    new = new_player(init="navigator.storage.persist = async () => { window.asked = true; }")
    old.make_reign("Nuï 🎲", full=["craving"], craving="Wine")
    old.will_throw("7 7 1 2")
    old.tap("Roll")
    content = old.download("Menu", "Back up everything")
    expect(old.dialog).to_contain_text("Last backup: today")

    new.restore(b"%PDF-1.7")
    expect(new.toast).to_contain_text("PDF")
    new.tap("OK", "Close")
    resaved = json.dumps(json.loads(content), indent=4).replace("\n", "\r\n").encode("utf-8-sig")
    new.restore(resaved)
    expect(new.dialog).to_contain_text("Nuï 🎲")
    assert new.stored() == {}
    new.tap("Bring them in")
    assert new.page.evaluate("window.asked")
    reload(new.page)
    expect(new.will).to_contain_text("1/1")
    new.visit("Log")
    expect(new.page.locator("main")).to_contain_text("2×7")


def test_characters_move_to_the_installed_iphone_app_and_leave_it_by_the_share_sheet(new_player):
    safari = new_player(user_agent=IPHONE)
    app = new_player(user_agent=IPHONE, init="navigator.standalone = true")
    safari.make_reign("Nui")
    safari.make_scarterra("Scout", 5)
    safari.tap("Automatic success", "Roll", "Keep safe", "Copy my characters")
    expect(safari.page.locator("main")).to_contain_text("Scout has moved")
    app.paste(clipboard(safari))
    app.tap("Bring them in")
    app.switch_to("Scout")
    expect(app.will).to_contain_text("4/5")
    reload(safari.page)
    safari.tap("Close", "Play here")
    safari.switch_to("Nui")
    expect(safari.button("Roll")).to_be_visible()

    never = "Last backup: never"
    app.download("Menu", "Back up everything")
    expect(app.dialog).to_contain_text("Did the file arrive?")
    app.tap("No")
    expect(app.dialog).to_contain_text(never)

    app.page.evaluate(SHARE_SHEET)
    app.tap("Back up everything")
    expect(app.dialog).to_contain_text(never)
    app.page.evaluate("sheet.cancel()")
    app.settle()
    expect(app.dialog).to_contain_text(never)
    app.tap("Back up everything")
    assert "Scout" in app.page.evaluate("sheet.file.text()")
    app.page.evaluate("sheet.send()")
    expect(app.dialog).to_contain_text("Last backup: today")


def test_a_chat_apps_browser_locks_nothing_unasked_and_copies_the_backup(new_player):
    player = new_player(user_agent=ANDROID_CHAT)
    player.make_reign("Nui")
    player.tap("Keep safe")
    expect(player.dialog).to_contain_text("Open this page in Chrome")
    player.tap("Copy my characters")
    expect(player.button("They have arrived")).to_be_visible()
    assert "Nui" in clipboard(player)
    reload(player.page)
    player.tap("Close")
    expect(player.button("Roll")).to_be_visible()

    player.page.evaluate("navigator.clipboard.writeText('')")
    player.tap("Menu", "Storage", "Copy the backup as text")
    expect(player.toast).to_contain_text("Copied")
    assert "Nui" in clipboard(player)
    expect(player.dialog).to_contain_text("Last backup: never")
    player.tap("I have pasted it")
    expect(player.dialog).to_contain_text("Last backup: today")
