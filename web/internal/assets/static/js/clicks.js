// The second half of a double click may land on the page that the first half opened.

document.addEventListener("click", (event) => event.detail > 1 && event.preventDefault(), { capture: true, once: true });
