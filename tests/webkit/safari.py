"""A few words for driving the app through Selenium, each of which waits as Playwright would."""

from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

NAMED = """
    const name = (each) => each.ariaLabel ?? each.textContent.replace(/\\s+/g, " ").trim();
    return [...document.querySelectorAll(arguments[0])].find(
        (each) => name(each) === arguments[1] && each.getClientRects().length);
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

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def tap(self, name, among="button"):
        """Taps the element with exactly this label or text."""

        def tapped():
            found = self.run(NAMED, among, name)
            if found:
                found.click()
            return found

        self.until(tapped, f"no {among} named {name}")

    def sees(self, text, within="#app"):
        self.until(lambda: text in self.find(within).text, f"no {text!r} in {within}")

    def faces(self):
        self.find("[data-testid=result] [data-face]")
        dice = "document.querySelectorAll('[data-testid=result] [data-face]')"
        return self.run(f"return [...{dice}].map((die) => Number(die.dataset.face))")
