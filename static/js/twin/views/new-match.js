// @ts-check
// Setting up a match: its people, its rules, and the start.
import { Refused } from "../../rules/messages.js";
import { urlencode } from "../forms/fields.js";
import { NewMatchForm, rulesField, Table } from "../forms/new-match.js";
import { Household } from "../household.js";
import { redirect } from "../http.js";
import { formatHtml } from "../markup.js";
import { page } from "../pages.js";
import { inBrief, tableContext } from "../presenters/new-match.js";
import { hiddenFields, RulesScreen } from "../presenters/rules-screen.js";
import { reverse } from "../routes.js";
import { startMatch } from "./starting.js";

/** @typedef {import("../http.js").Phone} Phone */
/** @typedef {import("../http.js").Request} Request */
/** @typedef {import("../../rules/house-rules.js").HouseRules} HouseRules */

/** @param {Phone} phone */
const householdOf = (phone) =>
  phone.household ?? new Household({ id: null, name: "", people: [], usualRules: {}, usualSince: 0 });

/** @param {Phone} phone */
const usualRules = (phone) => householdOf(phone).usualRules(phone.matches());

/** @param {Phone} phone What templates read of the household's row, which is none until the server has founded one. */
export const householdRow = ({ household }) => (household?.id ? { pk: household.id } : null);

/** @param {Phone} phone */
export const blankForm = (phone) => ({
  ...tableContext(new Table([], "", false), householdOf(phone)),
  brief: inBrief(usualRules(phone)),
});

/** @type {(one: HouseRules, other: HouseRules) => boolean} */
const areAlike = (one, other) =>
  Object.keys({ ...one.chosen, ...other.chosen }).every(
    (key) => JSON.stringify(one.chosen[key]) === JSON.stringify(other.chosen[key]),
  );

/** @type {(form: NewMatchForm) => [HouseRules, Refused | null]} */
function rulesOrRefusal(form) {
  try {
    return [form.chosenRules(), null];
  } catch (error) {
    if (error instanceof Refused) return [form.rulesBefore, error];
    throw error;
  }
}

/** @type {(request: Request, data: URLSearchParams, form: NewMatchForm, table: Table, refused?: Refused) => import("../http.js").Response} */
function formPage(request, data, form, table, refused) {
  const [rules, mistaken] = rulesOrRefusal(form);
  const refusal = refused ?? mistaken;
  const context = {
    ...tableContext(table, householdOf(request.phone)),
    household: householdRow(request.phone),
    brief: inBrief(rules),
    rules: data.get("rules") || !areAlike(rules, form.usual) ? rulesField(rules) : "",
    refusal,
    was_sent: `${data}` !== "",
  };
  return page(request, "home/new_match.html", context, refusal ? 422 : 200);
}

/** @type {(table: Table, rules: HouseRules) => [string, string][]} */
const fieldsOf = (table, rules) => [...table.asFields(), ["rules", rulesField(rules)]];

/** @type {import("../http.js").View} */
function start(request) {
  const data = request.method === "POST" ? request.fields : request.query;
  const form = new NewMatchForm(data, usualRules(request.phone));
  const table = form.table();
  if (request.method !== "POST") return formPage(request, data, form, table);
  try {
    if (data.has("toggle")) {
      table.toggle(data.get("toggle") ?? "");
      return formPage(request, data, form, table);
    }
    table.seatTyped();
    if (data.has("to_rules")) {
      return redirect(`${reverse("start_rules")}?${urlencode(fieldsOf(table, form.chosenRules()))}`);
    }
    if (data.has("add")) return formPage(request, data, form, table);
    return redirect(reverse("match", startMatch(request, table.columns(), form.startingRules()).uid));
  } catch (error) {
    if (error instanceof Refused) return formPage(request, data, form, table, error);
    throw error;
  }
}

/** @type {import("../http.js").View} */
function rules(request) {
  const form = new NewMatchForm(request.query, usualRules(request.phone));
  const [table, [chosen, refusal]] = [form.table(), rulesOrRefusal(form)];
  const fields = fieldsOf(table, chosen);
  const screen = new RulesScreen(chosen, formatHtml('action="{}"', reverse("start_rules")), hiddenFields(fields));
  const editor = form.editor(refusal);
  const context = {
    screen: screen.html(form.settings[0] ?? "", editor),
    carried: screen.carried,
    query: urlencode(fields),
    rules: rulesField(chosen),
    brief: inBrief(chosen),
    can_start: table.seated.length > 1,
    problem: editor ? null : refusal,
  };
  return page(request, "home/rules.html", context, refusal ? 422 : 200);
}

export const views = { start, start_rules: rules };
