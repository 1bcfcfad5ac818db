// Shows something true before Python has loaded: a shared link's summary, or the last screen.
// A link's envelope is described in docs/data.md.
(() => {
  const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  const MOST_DIGITS = 20000;
  const VERSIONS = [1, 2, 3, 4];
  const GAMES = { 1: "reign", 2: "scarterra" };
  const SCREEN = "unshakable:screen";
  const app = document.getElementById("app");

  // By halves, since digit by digit takes quadratic time on a long link.
  function base62(digits) {
    if (digits.length === 1) return BigInt(DIGITS.indexOf(digits));
    const half = digits.length >> 1;
    return base62(digits.slice(0, -half)) * 62n ** BigInt(half) + base62(digits.slice(-half));
  }

  function crc32(bytes) {
    let crc = -1;
    for (const byte of bytes) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return ~crc >>> 0;
  }

  // The summary's four lines and its game, or null if the link is cut, altered or of a later version.
  // A fragment may hold several links joined by commas, and this reads the first.
  function summary(fragment) {
    const run = /^[0-9A-Za-z-]*/.exec(fragment)[0].replaceAll("-", "");
    if (run[0] !== "u" || run.length < 10 || run.length > 1 + MOST_DIGITS) return null;
    const hex = base62(run.slice(1)).toString(16);
    const pairs = (hex.length % 2 ? `0${hex}` : hex).match(/../g);
    const bytes = Uint8Array.from(pairs.slice(0, -4), (pair) => Number.parseInt(pair, 16));
    const whole = crc32(bytes) === Number.parseInt(hex.slice(-8), 16);
    const end = bytes.indexOf(0, 2);
    if (!whole || !VERSIONS.includes(bytes[0]) || end < 0) return null;
    const lines = new TextDecoder().decode(bytes.subarray(2, end)).split("\n");
    return lines.length === 4 && /^[0-9 ]{0,200}$/.test(lines[2])
      ? [...lines, GAMES[bytes[1] >> 4]]
      : null;
  }

  function element(tag, className, ...children) {
    const made = document.createElement(tag);
    if (className) made.className = className;
    made.append(...children);
    return made;
  }

  function die(digit) {
    const face = digit === "0" ? "10" : digit;
    const made = element("span", "die", element("b", "", face));
    made.dataset.face = face;
    made.insertAdjacentHTML("afterbegin", '<svg aria-hidden="true"><use href="#d10"/></svg>');
    return made;
  }

  function showLink() {
    const lines = summary(location.hash.slice(1));
    if (!lines) return false;
    const [who, what, dice, verdict, game] = lines;
    const throws = dice.split(" ").filter(Boolean);
    const card = element(
      "section",
      "card result",
      element("p", "caption", element("b", "", who), who && what ? " · " : "", what),
      element("p", "verdict", verdict),
      ...throws.map((faces, n) =>
        element("div", n < throws.length - 1 ? "dice earlier" : "dice", ...[...faces].map(die)),
      ),
      element("p", "boot-note", "As shared. It is being checked now."),
    );
    card.dataset.testid = "result";
    const opened = element("main", "opened", element("h1", "unseen", "Shared with you"), card);
    if (game) opened.dataset.game = game;
    app.append(opened);
    return true;
  }

  function lastScreen() {
    try {
      const here = JSON.parse(sessionStorage.getItem(SCREEN));
      if (here?.hash === location.hash) return here.html;
      return ["", "#/roll"].includes(location.hash) ? localStorage.getItem(SCREEN) : null;
    } catch {
      return null; // Storage is blocked or damaged, which Python explains once it is up.
    }
  }

  function showLastScreen() {
    const html = lastScreen();
    if (!html) return false;
    app.innerHTML = html;
    return true;
  }

  const isLink = !/^(#\/|$)/.test(location.hash);
  const shown = (isLink && showLink() && "link") || (showLastScreen() && "screen");
  if (shown) document.getElementById("boot").dataset.over = shown;
})();
