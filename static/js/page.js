// What the pages other than a match need: Copy and Print buttons, and fresh totals after Back.
import "./every-page.js";
import { gettext } from "./text.js";

// Plain http has no navigator.clipboard, and the older command works everywhere.
function copy(button) {
  const field = document.getElementById(button.dataset.copy);
  const label = (button.dataset.label ??= button.textContent);
  field.select();
  field.setSelectionRange(0, field.value.length);
  button.textContent = document.execCommand("copy") ? gettext("Copied") : gettext("Copy the selected text");
  setTimeout(() => (button.textContent = label), 2000);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.copy) copy(button);
  if (button?.hasAttribute("data-print")) print();
});

// A page that Back brings out of the browser's memory has old totals. One that polls, or may hold typing, stays.
addEventListener("pageshow", async ({ persisted }) => {
  const stays = document.querySelector("[data-poll], form[method=post]") && location.pathname !== "/";
  if (persisted && !stays && (await fetch("/healthz").catch(() => 0)).ok) location.reload();
});
