// Drafts belong to a person, so the next one at this browser must not find them.

const guestAway = "guest-away";

/** Whether the browser's guest is someone other than the person who is signed in. */
export const guestIsAnother = () => localStorage.getItem(guestAway) !== null;

document.addEventListener("submit", ({ target, submitter }) => {
  if (!(target instanceof HTMLFormElement)) return;
  try {
    const claim = new FormData(target, submitter).get("guest-work");
    if (claim === "not-mine") localStorage.setItem(guestAway, "");
    if (claim === "mine") localStorage.removeItem(guestAway);
    if (!target.matches("[data-forget-drafts]")) return;
    const theirs = guestIsAnother() ? /^draft:\d/ : /^draft:/;
    for (const key of Object.keys(localStorage)) {
      if (theirs.test(key)) localStorage.removeItem(key);
    }
    localStorage.removeItem(guestAway);
  } catch {
    // Storage is switched off, so there are no drafts.
  }
});
