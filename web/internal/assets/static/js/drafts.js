// Keeps what was typed but not sent. A draft belongs to one person, and to the attempt or
// the save that it follows, so sending the form from anywhere retires it.

import { guestIsAnother } from "./forget.js";

/** @typedef {{follows: number, values: [string, string][]}} Draft */

/**
 * @param {HTMLFormElement} form
 * @param {string} account is empty for a guest
 */
const keyOf = (form, account = String(new FormData(form).get("shown-to") ?? "")) =>
  `draft:${account}${form.getAttribute("action")?.split("#")[0]}`;

/** @param {HTMLFormElement} form */
function followsOf(form) {
  const data = new FormData(form);
  return Number(data.get("follows") ?? data.get("edit"));
}

/** @param {HTMLFormElement} form */
function fieldsOf(form) {
  return [...form.querySelectorAll("input, textarea, select")]
    .map((field) => /** @type {HTMLInputElement} */ (field))
    .filter((field) => field.name && field.type !== "hidden");
}

/** @param {HTMLInputElement} field */
const isTick = (field) => field.type === "radio" || field.type === "checkbox";

/**
 * @param {HTMLFormElement} form
 * @returns {[string, string][]}
 */
const valuesOf = (form) =>
  fieldsOf(form)
    .filter((field) => !isTick(field) || field.checked)
    .map((field) => [field.name, field.value]);

/** @param {HTMLFormElement} form */
function save(form) {
  try {
    localStorage.setItem(keyOf(form), JSON.stringify({ follows: followsOf(form), values: valuesOf(form) }));
  } catch {
    // Storage is full or switched off. The answer is still in its box.
  }
}

/**
 * @param {string} key
 * @returns {Draft | null}
 */
function load(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {HTMLFormElement} form */
function restore(form) {
  const draft = load(keyOf(form));
  if (!draft) return offerGuestDraft(form);
  const ahead = Number(draft.follows) - followsOf(form);
  // A page that is behind its draft is out of date, or could not read the learner's progress.
  if (ahead < 0) localStorage.removeItem(keyOf(form));
  if (ahead === 0) fill(form, draft);
}

/** Whoever began an answer before signing in may be this person, or the last. @param {HTMLFormElement} form */
function offerGuestDraft(form) {
  const draft = load(keyOf(form, ""));
  if (!draft || Number(draft.follows) !== followsOf(form) || guestIsAnother()) return;
  const offer = Object.assign(document.createElement("button"), {
    type: "button",
    className: "button mt-3",
    textContent: "Restore what was typed before you signed in",
  });
  offer.dataset.restore = "";
  offer.addEventListener("click", () => {
    localStorage.setItem(keyOf(form), JSON.stringify(draft));
    localStorage.removeItem(keyOf(form, ""));
    location.reload();
  });
  form.append(offer);
}

/**
 * @param {HTMLFormElement} form
 * @param {Draft} draft
 */
function fill(form, draft) {
  const left = [...draft.values];
  for (const field of fieldsOf(form)) {
    const at = left.findIndex(([name, value]) => name === field.name && (!isTick(field) || value === field.value));
    const [saved] = at < 0 ? [] : left.splice(at, 1);
    if (isTick(field)) field.checked = saved !== undefined;
    else if (saved) field.value = saved[1];
  }
}

/** What is typed while an answer is on its way follows that answer. @param {HTMLFormElement} form */
function keepLateTyping(form) {
  form.addEventListener("htmx:beforeSend", () => {
    const sent = JSON.stringify(valuesOf(form));
    const settle = () => JSON.stringify(valuesOf(form)) !== sent && save(form);
    form.addEventListener("htmx:afterRequest", settle, { once: true });
  });
}

const [navigation] = performance.getEntriesByType("navigation");
const cameBack = navigation instanceof PerformanceNavigationTiming && navigation.type === "back_forward";

for (const form of document.forms) {
  if (!form.matches("[data-exercise], [data-editor-form]")) continue;
  // An author who opens a form afresh expects to see what is saved.
  if (form.matches("[data-exercise]") || cameBack) restore(form);
  else if (load(keyOf(form))) localStorage.removeItem(keyOf(form));
  form.addEventListener("input", () => save(form));
  keepLateTyping(form);
  // A refused save is a page that was posted, which Back could not show again. This makes Back fetch its form.
  if (form.matches("[data-editor-form]")) history.replaceState(history.state, "");
}
