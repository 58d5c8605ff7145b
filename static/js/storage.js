// A browser that blocks cookies also throws on any use of localStorage.

const PREFIX = "wordchain:";

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The server holds everything that matters.
  }
}

/** Forgets the games in progress, once the server's record of the player has been replaced. */
export function forgetGames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && !key.startsWith(`${PREFIX}seen-`));
    for (const key of keys) localStorage.removeItem(key);
  } catch {
    // There was nothing to forget.
  }
}
