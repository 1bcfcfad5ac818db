def test_it_starts_and_rolls(safari):
    assert "Chrome" not in safari.run("return navigator.userAgent")
    safari.tap("Roll")
    assert set(safari.faces()) <= set(range(1, 11))


def test_it_starts_again_from_its_offline_copy(safari):
    safari.until(lambda: safari.run("return navigator.serviceWorker.controller !== null"))
    safari.reload()
    assert safari.run("return performance.getEntriesByType('navigation')[0].workerStart") > 0
