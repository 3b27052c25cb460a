// Words that the kiosk has not yet saved, kept in the browser in case the page is closed first.
// Each page has its own entry, so that one tab never erases another's.

export class Keeping {
  #prefix;
  #key;

  constructor(address) {
    this.#prefix = `unsaved ${address} `;
    this.#key = this.#prefix + Math.random();
  }

  keep(record) {
    ifAllowed(() => localStorage.setItem(this.#key, JSON.stringify(record)));
  }

  clear() {
    ifAllowed(() => localStorage.removeItem(this.#key));
  }

  // What an earlier page left behind, if anything. It is now this page's to keep.
  inherit() {
    return ifAllowed(() => {
      const key = Object.keys(localStorage).find((each) => each.startsWith(this.#prefix));
      const record = JSON.parse(localStorage.getItem(key));
      localStorage.removeItem(key);
      return record;
    });
  }
}

// A browser may have its storage turned off, or full.
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
