"""Draws the home-screen icons and the chats' preview card from static/icons/icon.svg."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.browsers import launch

ICONS = Path(__file__).parents[1] / "static/icons"
STYLE = """
body { margin: 0; font-family: system-ui, sans-serif; color: #f6f1e7 }
main { height: 100vh; display: flex; align-items: center; justify-content: center; gap: 56px;
       background: #14121b }
svg { flex: none }
h1 { margin: 0 0 16px; font-size: 92px; letter-spacing: -2px; color: #f0b849 }
p { margin: 0; font-size: 44px; line-height: 1.3 }
"""
WORDS = "<div><h1>Unshakable</h1><p>Dice and willpower for<br>REIGN and Scarterra</p></div>"

# Name: width, height, the die's share of the height, corner radius, text.
# Phones cut their own corners from the apple-touch and maskable icons.
PICTURES = {
    "192": (192, 192, 78, 22, ""),
    "512": (512, 512, 78, 22, ""),
    "apple-touch": (180, 180, 76, 0, ""),
    "maskable": (512, 512, 66, 0, ""),
    "card": (1200, 630, 60, 0, WORDS),
}


def main() -> None:
    die = (ICONS / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright, launch(playwright) as browser:
        for name, (width, height, share, radius, words) in PICTURES.items():
            page = browser.new_page(viewport={"width": width, "height": height})
            own = f"svg {{ height: {share}vh }} main {{ border-radius: {radius}% }}"
            page.set_content(f"<style>{STYLE}{own}</style><main>{die}{words}</main>")
            page.screenshot(path=ICONS / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
