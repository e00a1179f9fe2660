// Building elements, and updating the page without disturbing whoever is using it.

export const byId = (id) => document.getElementById(id);

// Strings become text nodes, so a name can never become markup.
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

// Make `old` look like `fresh`. Elements that stay keep their focus, scroll and any tap in progress.
export function morph(old, fresh) {
  if (!old.tagName) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  if (old.hasAttribute("data-own") || (old.isEqualNode(fresh) && !old.closest("#panel"))) return;
  if (old.tagName === "DETAILS") fresh.open = old.open || Boolean(fresh.open && fresh.querySelector(".error"));
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const { checked, selectedIndex } = fresh;
  morphChildren(old, [...fresh.childNodes]);
  // A setting shows the server's value, unless this phone's own change is still on its way.
  if (old.form?.hasAttribute("data-auto") && !old.form.unsent && !old.form.underway) {
    if (old.tagName === "SELECT") old.selectedIndex = selectedIndex;
    else if (old.tagName === "INPUT") old.checked = checked;
  }
}

const idOf = (node) => node.getAttribute?.("id") ?? "";

export function morphChildren(parent, children) {
  const fresh = children.filter(Boolean);
  const spare = new Set(parent.childNodes);
  const twins = fresh.map((child) => {
    for (const node of spare) {
      if (node.nodeName === child.nodeName && idOf(node) === idOf(child)) return spare.delete(node) && node;
    }
  });
  for (const node of spare) node.remove();
  fresh.forEach((child, index) => {
    const node = twins[index] ?? child;
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    if (node !== child) morph(node, child);
  });
}

export const afterPaint = (work) => void requestAnimationFrame(() => setTimeout(work));

export const emit = (name, detail) => document.dispatchEvent(new CustomEvent(`cardzo:${name}`, { detail }));
export const on = (name, listener) => document.addEventListener(`cardzo:${name}`, ({ detail }) => listener(detail));
