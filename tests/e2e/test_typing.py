"""The keyboard, the focus, and the player's place."""

from playwright.sync_api import expect

from tests.e2e.phones import reload


def test_typed_text_outlasts_back_a_tab_a_refusal_and_an_input_methods_escape(player):
    page, who = player.page, player.page.locator(".who")
    name = page.get_by_role("textbox", name="Name", exact=True)
    player.tap("New character", "Scarterra")
    name.press_sequentially("Scout")
    player.tap("Make the character")
    expect(player.toast).to_contain_text("Willpower")
    player.tap("OK", "Close", "New character")
    expect(name).to_have_value("Scout")

    name.focus()
    browser = page.context.new_cdp_session(page)
    browser.send("Input.imeSetComposition", {"text": "か", "selectionStart": 1, "selectionEnd": 1})
    page.keyboard.press("Escape")
    player.settle()
    expect(player.dialog).to_be_visible()
    browser.send("Input.imeSetComposition", {"text": "", "selectionStart": 0, "selectionEnd": 0})
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    player.settle()
    player.tap("New character", "5", "Make the character")

    player.visit("Sheet", "Details")
    name.fill("")
    name.press_sequentially("Old Ada")
    page.go_back()
    expect(player.button("Edit traits")).to_be_visible()
    expect(who).to_contain_text("Old Ada")

    player.visit("Details")
    name.focus()
    name.evaluate("field => field.setSelectionRange(4, 4)")
    page.keyboard.type("Mother ")
    page.get_by_label("Notes").press_sequentially("\nOwes Bif")
    player.visit("Log")
    reload(page)
    player.visit("Sheet", "Details")
    expect(who).to_contain_text("Old Mother Ada")
    expect(name).to_have_value("Old Mother Ada")
    expect(page.get_by_label("Notes")).to_have_value("\nOwes Bif")


def test_the_keyboard_plays_dialogs_hand_the_focus_back_and_back_closes_them(player):
    page = player.page

    def tab_to(target):
        target = player.button(target) if isinstance(target, str) else target
        for _ in range(120):
            if target.evaluate("each => each === document.activeElement"):
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def press(key):
        page.keyboard.press(key)
        player.settle(0)

    tab_to("New character")
    press("Enter")
    expect(player.dialog).to_be_focused()
    tab_to(page.get_by_label("Name"))
    page.keyboard.type("Nui")
    press("Enter")
    expect(page.locator(".who")).to_contain_text("Nui")
    tab_to(page.get_by_role("link", name="Roll"))
    press("Enter")
    tab_to("Roll")
    for face in (7, 9):
        player.will_throw(f"{face} {face} 1 2")
        press("Space")
        expect(page.locator("#live")).to_contain_text(f"2 by {face}")
        expect(player.button("Roll")).to_be_focused()
    tab_to("More")
    press("Enter")
    tab_to("Called shot")
    press("Enter")
    expect(player.button("Called shot")).to_be_focused()
    press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    expect(player.button("More")).to_be_focused()

    player.visit("Sheet", "Wounds")
    player.tap("Torso")
    reload(page)
    expect(player.dialog).to_contain_text("Torso")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    player.tap("Head", "Close", "Torso", "Close")
    page.go_back()
    expect(player.button("Edit traits")).to_be_visible()
