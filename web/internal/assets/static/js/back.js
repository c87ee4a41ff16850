// A browser may keep a whole page alive, and show it again on Back. It is
// reloaded if any form has been sent since, such as an answer or Sign out.

const key = "last-form";

function lastForm() {
  try {
    return localStorage.getItem(key);
  } catch {
    return String(Math.random()); // storage is switched off, so anything may have happened
  }
}

function noteForm() {
  try {
    localStorage.setItem(key, String(Math.random()));
  } catch {
    // As above.
  }
}

const atLoad = lastForm();

document.addEventListener("submit", ({ target }) => target instanceof HTMLFormElement && target.method === "post" && noteForm(), true);

window.addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || lastForm() === atLoad) return;
  document.body.hidden = true;
  location.reload();
});
