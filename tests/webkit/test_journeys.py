from tests import seed

RESULT = "[data-testid=result]"
FILL = """
    localStorage.removeItem("unshakable:screen");
    for (let size = 1 << 20, n = 0; size; ) {
        try { localStorage.setItem(`other-${n++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
"""


def test_create_roll_spend_reload_and_open_a_link(new_safari):
    nui = new_safari()
    nui.tap("New character")
    nui.find("#field-name").send_keys("Nui")
    nui.find("#field-craving").send_keys("Wine")
    nui.tap("Make the character")
    nui.tap("Craving: empty. Fill it")
    nui.sees("Will 1/1")
    for name in ("Tap in real dice", "1", "2", "3", "4", "Done", "Reroll", *"7729", "Done"):
        nui.tap(name)
    nui.sees("2×7", RESULT)
    nui.reload()
    nui.sees("Will 0/1")
    nui.run("navigator.share = async ({ text }) => { window.sent = text; }")
    nui.tap("Share")
    message = nui.until(lambda: nui.run("return window.sent"))

    friend = new_safari(message.splitlines()[-1])
    friend.sees("Reroll (Craving)", RESULT)
    assert friend.faces() == [7, 7, 9, 2, 1, 2, 3, 4]


def test_twenty_long_journals_fit_and_full_storage_is_told(safari):
    stored = seed.storage(20, 500)
    safari.run("Object.assign(localStorage, arguments[0])", stored)
    safari.reload()
    safari.tap("Roll")
    safari.sees("No. 13", RESULT)
    safari.reload()
    safari.sees("No. 13", RESULT)
    assert set(stored) <= set(safari.run("return Object.keys(localStorage)"))
    assert "Not saved" not in safari.find("#app").text

    safari.run(FILL)
    safari.tap("Roll")
    safari.sees("Not saved. This browser's storage is full")
    safari.sees("No. 14", RESULT)
