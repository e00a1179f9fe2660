// @ts-check
// Turns this document into another page, with that page's styles and scripts.

/**
 * A copy of a parsed script would not run, so each element is made anew.
 * @param {Element} model
 * @returns {Promise<unknown>} Settles when its file is in.
 */
function load(model) {
  const element = document.createElement(model.tagName);
  for (const { name, value } of model.attributes) element.setAttribute(name, value);
  // In the order written, as the parser would run them.
  if (element instanceof HTMLScriptElement) element.async = false;
  return new Promise((resolve) => {
    element.onload = resolve;
    element.onerror = resolve;
    document.head.append(element);
  });
}

/** @param {string} html */
export async function become(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  /** @type {(from: Document, selector: string) => Element[]} */
  const inHead = (from, selector) => [...from.head.querySelectorAll(`:scope > ${selector}`)];
  // With scripts on, a browser reads what a <noscript> holds as text.
  for (const inert of page.querySelectorAll("noscript")) {
    const markup = inert.innerHTML;
    inert.textContent = markup;
  }
  const oldStyles = inHead(document, "link[rel=stylesheet]");
  await Promise.all(inHead(page, "link[rel=stylesheet]").map(load));
  document.title = page.title;
  document.head.append(...inHead(page, ":is(meta[name=htmx-config], noscript, template)"));
  document.body.replaceWith(page.body);
  for (const sheet of oldStyles) sheet.remove();
  // Pulling down reloads, which fails with no server.
  document.documentElement.style.overscrollBehaviorY = "contain";
  await Promise.all(inHead(page, "script").map(load));
}
