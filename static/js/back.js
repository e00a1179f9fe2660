// Back closes the pad or a panel before it leaves the page.
// The extra history entry stays when one is closed by a tap: history.back() would race with the next tap.

const closers = [];

// `close` returns whether it had something to close.
export const onBack = (close) => closers.push(close);

export function catchBack() {
  if (!history.state?.layer) history.pushState({ layer: true }, "");
}

addEventListener("popstate", ({ state }) => {
  if (!state?.layer && !closers.some((close) => close()) && document.dispatchEvent(new Event("cardzo:back", { cancelable: true }))) history.back();
});

addEventListener("keydown", ({ key }) => key === "Escape" && closers.some((close) => close()));
