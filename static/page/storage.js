// localStorage, with its failures as words.

const SCREEN = "unshakable:screen";

const inWords = (error) =>
  error.name === "QuotaExceededError"
    ? "This browser's storage is full"
    : "This browser is blocking storage";

function entries(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return keys.map((key) => [key, localStorage.getItem(key) ?? ""]);
  } catch {
    return [];
  }
}

export const storage = {
  // These two read a great deal, which is far quicker here than across the border to Python.
  search(start, text) {
    const found = entries(start).filter(([, value]) => value.toLowerCase().includes(text));
    return JSON.stringify(found.map(([key]) => key));
  },

  size: (start) => entries(start).reduce((sum, [key, value]) => sum + key.length + value.length, 0),

  read(key) {
    try {
      return localStorage.getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  },

  // Returns why it failed, if it did.
  write(key, value) {
    try {
      if (value === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
      return "";
    } catch (error) {
      return inWords(error);
    }
  },

  // As JSON: the keys, or why there are none.
  names() {
    try {
      return JSON.stringify(Object.keys(localStorage));
    } catch (error) {
      return JSON.stringify(inWords(error));
    }
  },
};

export const isOurs = (key) => key === null || (key.startsWith("unshakable:") && key !== SCREEN);

// The loader shows this on the next visit. An out-of-date one is worse than none.
export function keep(html) {
  if (html === (storage.read(SCREEN) ?? "")) return;
  if (!html || storage.write(SCREEN, html)) storage.write(SCREEN, undefined);
}

export function keepForReload(html) {
  try {
    sessionStorage.setItem(SCREEN, JSON.stringify({ hash: location.hash, html }));
  } catch {
    // A reload will show the splash instead.
  }
}
