// @ts-check
// What every page needs, the match page too: times in the phone's zone, the way back, pressed buttons, and the
// service worker.

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  date: { dateStyle: "medium" },
  time: { timeStyle: "short" },
  datetime: { dateStyle: "medium", timeStyle: "short" },
};
const LAST_LIST = "cardzo:lastList";

function localiseTimes() {
  // The page's language, as the phone's own country writes it.
  const { lang } = document.documentElement;
  const locales = [...navigator.languages.filter((each) => each.startsWith(lang)), lang];
  for (const time of document.querySelectorAll("time")) {
    const style = STYLES[time.dataset.style ?? ""];
    if (style) time.textContent = new Date(time.dateTime).toLocaleString(locales, style);
  }
}

/** A link with `data-back` returns to the tab that was last shown, with its filter and page. */
function keepTheWayBack() {
  const links = document.querySelectorAll("a[data-back]");
  try {
    if (document.querySelector(".tabbar") && !links.length) sessionStorage[LAST_LIST] = location.href;
    for (const link of sessionStorage[LAST_LIST] ? links : []) link.setAttribute("href", sessionStorage[LAST_LIST]);
  } catch {
    // Without storage, each link keeps the address that it came with.
  }
}

for (const refresh of [localiseTimes, keepTheWayBack]) {
  refresh();
  document.addEventListener("cardzo:board", refresh);
}
addEventListener("pageshow", keepTheWayBack);
// iOS shows a button as pressed only on a page that listens for touches.
document.addEventListener("touchstart", () => {}, { passive: true });
// Only a secure context has service workers.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
