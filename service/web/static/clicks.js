// No second click may act on a screen that has just changed.

const HOLD_MS = 400;
let changedSinceClick = false;
let release = null;

/** Call this whenever something that acts may have come under the pointer. */
export function screenChanged() {
  changedSinceClick = true;
  document.body.classList.add("changing");
  clearTimeout(release);
  release = setTimeout(() => document.body.classList.remove("changing"), HOLD_MS);
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// A system may allow a double click more time than the hold.
addEventListener(
  "click",
  (event) => {
    if (event.detail > 1 && changedSinceClick) swallow(event);
    else changedSinceClick = false;
  },
  { capture: true },
);

// A held Enter key would press whatever gets the focus next.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), {
  capture: true,
});
