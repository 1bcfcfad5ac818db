// localStorage, with its failures as words.

// These two are conveniences, and hold no record.
export const SCREEN = "unshakable:screen";
export const TYPED = "unshakable:typed";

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
  search(start, text, unaccent) {
    const plain = (value) =>
      (unaccent ? value.normalize("NFD").replace(/[\u0300-\u036f]/g, "") : value).toLowerCase();
    const found = entries(start).filter(([, value]) => plain(value).includes(text));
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

export const isOurs = (key) =>
  key === null || (key.startsWith("unshakable:") && ![SCREEN, TYPED].includes(key));

// For the next visit. An out-of-date one is worse than none.
export function keep(key, text) {
  if (text === (storage.read(key) ?? "")) return;
  if (!text || storage.write(key, text)) storage.write(key, undefined);
}

export function keepForReload(html) {
  try {
    sessionStorage.setItem(SCREEN, JSON.stringify({ hash: location.hash, html }));
  } catch {
    // A reload will show the splash instead.
  }
}
