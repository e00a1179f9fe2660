// @ts-check
// Seats players without a trip to the server, which still checks every name when the match starts.
import { recall, remember, showBrief, shownBrief } from "./next-match.js";
import { here } from "./offline/loading.js";
import { standFor } from "./offline/staying.js";
import { newToken } from "./server.js";
import { gettext } from "./text.js";

const LONGEST_NAME = 40;

/** @type {(selector: string, within?: ParentNode) => any} */
const find = (selector, within = document) => within.querySelector(selector);

/** @type {HTMLFormElement} */
const form = find("#new-match");
/** @type {HTMLInputElement[]} */
const [typed, inTeams, rules, token] = ["name", "in_teams", "rules", "token"].map((name) =>
  find(`[name=${name}]`, form),
);
/** @type {HTMLElement[]} */
const [seated, refusal] = ["#seated", "#refusal"].map((id) => find(id));
/** @type {HTMLButtonElement[]} */
const people = [...form.querySelectorAll("#people button"), ...find("#hidden-people").content.children];

/** @type {(name: string) => string} The same for the ways to type one name, as in rules/names.py. */
const fold = (name) =>
  name
    .replace(/[`´ʹʻʼ‘’‚‛′]/g, "'")
    .replace(/[“”„‟″]/g, '"')
    .replace(/[‐‑‒–—―−]/g, "-")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s/g, "");

/** @type {(seat: Element) => string} */
const nameAt = (seat) => find("input", seat).value;
/** @param {string} name */
const seatOf = (name) => [...seated.children].find((seat) => fold(nameAt(seat)) === fold(name));
/** @param {string} name */
const personCalled = (name) => people.find(({ value }) => fold(value) === fold(name));

/** @param {string} name */
function addSeat(name, team = "AB"[seated.children.length % 2]) {
  const seat = find("#seat").content.firstElementChild.cloneNode(true);
  const [, label, field, teams, remove] = seat.children;
  label.textContent = name;
  field.value = name;
  remove.value = name;
  teams.value = team;
  teams.setAttribute("aria-label", gettext("Team of %(name)s", { name }));
  remove.setAttribute("aria-label", gettext("Remove %(name)s", { name }));
  seated.append(seat);
}

/** @type {(face: Element) => number} */
const colourOf = (face) => Number(face.className.match(/\bc(\d+)/)?.[1]);

// In seat order, each new person takes their best colour that is free at the table, as in faces.py.
function showSeats() {
  /** @type {[emoji: string, colours: number[]][]} */
  const coming = JSON.parse(form.dataset.coming ?? "");
  const own = [...seated.children].map((seat) => personCalled(nameAt(seat))?.querySelector(".face"));
  const taken = new Set(own.map((face) => face && colourOf(face)));
  for (const [index, seat] of [...seated.children].entries()) {
    const face = find(".face", seat);
    if (own[index]) face.replaceWith(own[index].cloneNode());
    else if (coming.length) {
      const [[emoji, colours]] = coming.splice(0, 1);
      const colour = colours.find((each) => !taken.has(each)) ?? colours[0];
      taken.add(colour);
      face.className = `face c${colour} small`;
      face.dataset.mark = emoji;
    }
  }
  for (const person of people) person.setAttribute("aria-pressed", `${Boolean(seatOf(person.value))}`);
}

function rememberForm() {
  const seats = [...seated.children].map((seat) => [nameAt(seat), find("select", seat).value]);
  const { household } = form.dataset;
  remember({ household, seats, inTeams: inTeams.checked, rules: rules.value, brief: shownBrief() });
}

function restoreForm() {
  const kept = recall();
  if (!kept.seats || kept.household !== form.dataset.household) return;
  seated.replaceChildren();
  for (const [name, team] of kept.seats) addSeat(name, team);
  inTeams.checked = Boolean(kept.inTeams);
  rules.value = kept.rules ?? "";
  if (kept.rules && kept.brief) showBrief(kept.brief);
  showSeats();
}

/** Returns whether the box is now empty. */
function addTyped() {
  const name = typed.value.trim().replace(/\s+/g, " ").normalize();
  const [length, longest] = [[...name].length, LONGEST_NAME];
  if (length > longest) {
    refusal.textContent = gettext("A name can have up to %(longest)s characters, and this has %(length)s.", {
      longest,
      length,
    });
  } else if (seatOf(name)) {
    refusal.textContent = gettext("%(name)s is already at the table. Add an initial to tell two people apart.", {
      name,
    });
  } else {
    if (name) addSeat(personCalled(name)?.value ?? name);
    typed.value = "";
  }
  return !typed.value;
}

/** @type {HTMLButtonElement | null} Safari before 15.4 does not say which button sent a form. Enter clicks Add. */
let pressed = null;
document.addEventListener("click", ({ target }) => {
  pressed = /** @type {Element} */ (target).closest("button");
});

form.addEventListener("submit", (event) => {
  const { name, value } = pressed ?? { name: "", value: "" };
  if (!name) return remember(null);
  refusal.textContent = "";
  if (name === "toggle") {
    const seat = seatOf(value);
    if (seat) seat.remove();
    else addSeat(value);
  }
  const leaving = name !== "toggle" && addTyped() && name === "to_rules";
  if (!leaving) event.preventDefault();
  if (name === "add") typed.focus();
  showSeats();
  rememberForm();
});

form.addEventListener("change", ({ target }) => target !== typed && rememberForm());

if ("sent" in form.dataset) {
  rememberForm();
  // A reload must bring back the form as it is by then, and not as it was sent.
  standFor(here().pathname);
} else restoreForm();

addEventListener("pageshow", ({ persisted }) => {
  // Coming back to this page is a new start, even when the browser brings back the old form.
  token.value = newToken();
  if (persisted) restoreForm();
});
