from tests import seed
from tests.e2e.hosts import Host
from tests.e2e.phones import FILL
from tests.e2e.relays import Relay
from unshakable.site.build import build

RESULT = "[data-testid=result]"
WILL = "[data-testid=will]"
STORY = "[data-testid=round]"


def make_nui(safari):
    safari.tap("New character")
    safari.write("Name", "Nui")
    safari.write("Craving", "Wine")
    safari.tap("Make the character")
    safari.visit("Roll")
    safari.tap("Craving", "Earn the point")
    safari.sees("1/1", WILL)


def test_create_roll_spend_reload_and_open_a_link(new_safari):
    nui = new_safari()
    make_nui(nui)
    nui.will_throw("1 2 3 4  7 7 2 9")
    nui.tap_twice("Roll")
    assert sorted(nui.faces()) == [1, 2, 3, 4]
    nui.tap("Reroll")
    nui.sees("2×7", RESULT)
    nui.reload()
    nui.sees("0/1", WILL)

    friend = new_safari(nui.share())
    friend.sees("Reroll (Craving)", RESULT)
    assert friend.faces() == [7, 7, 9, 2, 1, 2, 3, 4]


def test_a_bought_success_in_scarterra(safari):
    safari.tap("New character", "Scarterra")
    safari.write("Name", "Scout")
    safari.tap("5", "Make the character")
    safari.visit("Roll")
    safari.tap("Automatic success", "Real dice", *"12345", "Done")
    safari.sees("1 success", RESULT)
    safari.sees("4/5", WILL)


def test_a_fight_is_shared_spoiled_and_settled(new_safari):
    gm, nui = new_safari(), new_safari()
    make_nui(nui)
    gm.visit("Table", "REIGN fight")
    gm.tap("Add fighters")
    # A tap on a label's words reaches its box as a second click, which is no double tap.
    for ticked in (True, False):
        gm.tap("They are a mob", among="label span")
        assert gm.find("[name=mob]").is_selected() == ticked
    gm.write("Name", "Guard")
    gm.tap("Add the extra", "Done")

    def tell(sender, reader):
        reader.follow(sender.share())
        reader.tap("Take it in")

    nui.follow(gm.share())
    nui.will_throw("1 2 3 4")
    nui.tap("Join as Nui", "Roll")
    tell(nui, gm)
    gm.will_throw("8 8 8 1")
    gm.tap_twice("Throw for")
    tell(gm, nui)
    nui.sees("your torso with 3×8", STORY)
    nui.tap("Spoil")
    tell(nui, gm)
    gm.sees("Nui's torso with 2×8", STORY)
    gm.tap("End the fight")
    tell(gm, nui)
    nui.visit("Sheet", "Wounds")
    assert "2 Shock" in nui.named("Torso").get_attribute("textContent")
    nui.sees("0/1", WILL)


def test_a_call_and_a_round_at_a_live_table(new_safari, tmp_path):
    relay = Relay()
    relay.start()
    build(tmp_path, relays=[relay.url])
    server = Host(tmp_path)
    with server.running():
        gm, nui = new_safari(server.url), new_safari(server.url)
        gm.tap("I am the GM", "Start a table")
        make_nui(nui)
        nui.follow(gm.find("[data-testid=invitation]").get_attribute("textContent"))
        nui.tap("Join as Nui")
        gm.sees("Wine")
        gm.tap("Call for a roll", "Call")
        nui.will_throw("7 7")
        nui.tap_when_seen("Roll Sense")
        gm.sees("2×7", ".reply")

        gm.visit("Table", "REIGN fight")
        gm.tap("Add fighters")
        gm.write("Name", "Guard")
        gm.tap("Add the extra", "Done", "Invite the table")
        nui.tap_when_seen("Join the fight")
        gm.tap_when_seen("Declare")
        nui.will_throw("1 2 3 4")
        nui.tap_when_seen("Roll")
        gm.sees("no set")
        gm.will_throw("8 8 8 1")
        gm.tap_when_seen("Throw for")
        nui.tap_when_seen("Spoil")
        gm.sees("Nui's torso with 2×8", STORY)
        gm.tap_when_seen("Next round")
        nui.sees("Round 2", RESULT)
        nui.visit("Sheet", "Wounds")
        assert "2 Shock" in nui.named("Torso").get_attribute("textContent")
    relay.stop()


def test_twenty_long_journals_fit_and_full_storage_is_told(safari):
    stored = seed.storage(20, 500)
    safari.run("Object.assign(localStorage, arguments[0])", stored)
    safari.reload()
    safari.will_throw("7 7 7 7 7 1")
    safari.tap("Roll")
    safari.reload()
    safari.sees("5×7", RESULT)
    assert set(stored) <= set(safari.run("return Object.keys(localStorage)"))
    assert "Not saved" not in safari.find("#app").text

    safari.run(f"({FILL})()")
    safari.will_throw("4 4 4 4 4 1")
    safari.tap("Roll")
    safari.sees("storage is full")
    safari.sees("5×4", RESULT)
