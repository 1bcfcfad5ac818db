"""Handing a message over, and links that did not arrive whole."""

from playwright.sync_api import expect

from tests.app.players import reign, throw
from tests.e2e.player import link_in
from unshakable.app.envelope import Envelope, Summary, seal

NAME = "<img src=x onerror=alert(1)> @everyone __نوي__ 👩‍👩‍👧"


def test_without_web_share_the_message_is_copied(new_player):
    player = new_player(init="delete Navigator.prototype.share")
    player.real_dice("4 4")
    player.tap("Share")
    expect(player.toast).to_contain_text("Copied")
    assert "2×4 success" in player.page.evaluate("navigator.clipboard.readText()")


def test_without_a_clipboard_too_it_is_shown_selected(new_player):
    player = new_player(
        init="delete Navigator.prototype.share; delete Navigator.prototype.clipboard"
    )
    player.real_dice("4 4")
    player.tap("Share")
    box = player.page.get_by_label("Text to copy")
    expect(box).to_be_focused()
    selected = box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
    assert selected.startswith("Someone rolled 2d: 2×4 success")
    assert "/#u" in link_in(selected)


def test_cancelling_the_share_sheet_is_no_error(new_player):
    player = new_player(
        init="navigator.share = () => Promise.reject(new DOMException('', 'AbortError'))"
    )
    player.tap("Roll", "Share")
    expect(player.toast).to_have_count(0)
    expect(player.dialog).to_have_count(0)


def test_a_name_stays_text_and_pings_nobody(new_player):
    player = new_player()
    player.make_reign(NAME, craving=NAME)
    player.tap("Craving", "Roll")
    message = player.share()
    assert "@" not in message
    assert "__" not in message
    friend = new_player(link_in(message))
    assert friend.result.locator("b bdi").text_content() == NAME
    player.visit("Log")
    expect(player.page.locator(".journal")).to_contain_text(NAME)
    for each in (player, friend):
        expect(each.page.locator("#app img")).to_have_count(0)


def test_a_cut_link_says_so(player):
    player.tap("Roll")
    player.open(player.share()[:-8])
    expect(player.page.get_by_role("alert")).to_contain_text("cut short or was altered")
    expect(player.result).to_have_count(0)


def test_a_false_verdict_is_corrected_in_plain_view(new_player):
    body = throw(reign(), 1, 2, 3).alone.model_dump_json().encode()
    player = new_player(
        "#" + seal(Envelope(0x11, Summary("Nui", "3d", "123", "3×10 success"), body))
    )
    expect(player.page.get_by_role("alert")).to_contain_text(
        "Corrected. The link said “3×10 success”"
    )
    expect(player.result).to_contain_text("No set")
