from tests.e2e.hosts import Host


def test_it_starts_and_rolls(safari):
    assert "Chrome" not in safari.run("return navigator.userAgent")
    safari.tap("Roll")
    faces = safari.faces()
    assert faces
    assert set(faces) <= set(range(1, 11))


def test_the_tabs_stay_at_the_bottom_of_a_short_screen_and_of_a_long_one(safari):
    gap = "return innerHeight - document.querySelector('.tabs').getBoundingClientRect().bottom"
    assert abs(safari.run(gap)) < 1
    safari.tap("New character")
    safari.write("Name", "Nui")
    safari.tap("Make the character")
    safari.visit("Sheet")
    assert abs(safari.run(gap)) < 1


def test_it_starts_again_with_the_site_gone(new_safari, built):
    server = Host(built)
    with server.running():
        safari = new_safari(server.url)
        safari.until(lambda: safari.run("return navigator.serviceWorker.controller !== null"))
        server.swaps = {"": None}
        safari.reload()
        safari.tap("Roll")
        assert safari.faces()
