"""A few words for driving the app through Selenium, each of which waits as Playwright would."""

from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.e2e.player import CHAT, LATER, LOADED_DICE, link_in

# In the dialog, if one is open: the element of this name, or else one whose name starts so.
NAMED = """
    const [among, wanted] = arguments;
    const name = (each) => (each.ariaLabel ?? each.textContent).trim();
    const all = [...(document.querySelector("dialog") ?? app).querySelectorAll(among)];
    const found = all.find((each) => name(each) === wanted) ??
        all.find((each) => name(each).startsWith(wanted));
    found?.scrollIntoView({ block: "center" });
    return found;
"""


class Safari:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what=""):
        passing = [ElementClickInterceptedException, StaleElementReferenceException]
        return WebDriverWait(self.driver, 60, 0.1, passing).until(lambda _: condition(), what)

    def run(self, script, *arguments):
        """Runs a function's body in the page, and waits for a promise that it returns."""
        return self.driver.execute_script(script, *arguments)

    def open(self, url):
        self.driver.get(url)
        self.wait_until_ready()

    def reload(self):
        self.driver.refresh()
        self.wait_until_ready()

    def wait_until_ready(self):
        found = self.find("html[data-ready], #boot[data-failed]")
        assert found.tag_name == "html", found.text
        self.settle()
        self.run(LOADED_DICE + CHAT)

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def named(self, name, among="button"):
        return self.until(lambda: self.run(NAMED, among, name), f"no {among} named {name}")

    def settle(self, ms=1000):
        self.run(f"return ({LATER})({ms})")

    def tap(self, *names, among="button"):
        for name in names:
            self.until(lambda name=name: self.named(name, among).click() or True, name)
            self.settle()

    def tap_when_seen(self, name):
        """Once news has brought the button, and the player has had time to see it."""
        self.named(name)
        self.settle()
        self.tap(name)

    def tap_twice(self, name):
        """Two clicks on one spot, 120 ms apart by the page's clock."""
        ActionChains(self.driver, 0).move_to_element(self.named(name)).perform()
        for pause in (120, 1000):
            ActionChains(self.driver, 0).click().perform()
            self.settle(pause)

    def visit(self, *names):
        self.tap(*names, among="a")

    def write(self, label, text):
        self.named(label, "label").find_element(By.CSS_SELECTOR, "input, textarea").send_keys(text)
        self.settle()

    def will_throw(self, faces):
        self.run("loaded = arguments[0]", [*map(int, faces.split())])

    def share(self):
        """Returns the message's link."""
        self.run("window.sent = null")
        self.tap("Share")
        return link_in(self.until(lambda: self.run("return window.sent")))

    def follow(self, link):
        """In the page that is already open."""
        self.run("location.href = arguments[0]", link)
        self.find("#screen-link")
        self.settle()

    def sees(self, text, within="#app"):
        self.until(lambda: text in self.find(within).text, f"no {text!r} in {within}")

    def faces(self):
        self.find("[data-testid=result] [data-face]")
        dice = "document.querySelectorAll('[data-testid=result] [data-face]')"
        return self.run(f"return [...{dice}].map((die) => Number(die.dataset.face))")
