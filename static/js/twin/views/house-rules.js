// @ts-check
// The house rules, the switch of method, and Play on.
import { reconciled } from "../../rules/changing.js";
import { Refused } from "../../rules/messages.js";
import { otherMethod } from "../../rules/settings.js";
import { lastValues, urlencode } from "../forms/fields.js";
import { readAnswers, readChanges, settingFields } from "../forms/house-rules.js";
import { ownRuleForm } from "../forms/own-rules.js";
import { matchView, Role, redirect } from "../http.js";
import { formatHtml } from "../markup.js";
import { questionsContext } from "../presenters/questions.js";
import { hiddenFields, RulesScreen } from "../presenters/rules-screen.js";
import { switchContext } from "../presenters/switch.js";
import { reverse } from "../routes.js";
import { MovedOn } from "../services/foretelling.js";
import { ChangeRules, PlayOn } from "../services/house-rules.js";
import { Answers, AskPeople, AskReading } from "../services/questions.js";
import { done, show } from "./board.js";
import { askingFirst, statusOf } from "./changing.js";

/**
 * @typedef {import("../http.js").Request} Request
 * @typedef {import("../http.js").Response} Response
 * @typedef {import("../http.js").Visit} Visit
 * @typedef {import("../../rules/house-rules.js").Changes} Changes
 * @typedef {import("../forms/own-rules.js").Editor} Editor
 */

/**
 * Its forms change this match. With `closing` the panel then closes.
 * @type {(request: Request, visit: Visit, closing?: boolean) => RulesScreen}
 */
function screenOf(request, { match }, closing = false) {
  const fields = { csrfmiddlewaretoken: request.csrf, token: request.phone.newKey(), winners: "" };
  const address = reverse("rules", match.uid);
  const sends = formatHtml('method="post" action="{}" hx-post="{}"', address, address);
  const carried = hiddenFields(Object.entries(closing ? { ...fields, close: "" } : fields));
  return new RulesScreen(match.scored.sheet.rules, sends, carried);
}

/** @type {(request: Request, visit: Visit, changed?: string, refusal?: Refused | null, editor?: Editor | null) => Response} */
function panel(request, visit, changed = "", refusal = null, editor = null) {
  const screen = screenOf(request, visit).html(changed, editor);
  return show(request, visit, "rules", refusal ? statusOf(refusal) : 200, { screen, refusal, editor });
}

/** @type {(request: Request, visit: Visit, changed: string) => Response} */
const afterChange = (request, visit, changed) =>
  request.htmx
    ? panel(request, visit, changed)
    : redirect(`${request.path}?${urlencode([["changed", changed]])}#rule-${changed}`);

/**
 * Makes the change, or gives the panel that asks about the people whom it affects.
 * @param {Request} request
 * @param {Visit} visit
 * @param {(token: string, answers: Answers) => import("../services/command.js").Command} command
 */
function asking(request, visit, command) {
  const { fields } = request;
  let [answers, refusal] = [new Answers(), /** @type {Refused | null} */ (null)];
  try {
    answers = readAnswers(fields, visit.match.scored);
  } catch (mistyped) {
    if (!(mistyped instanceof Refused)) throw mistyped;
    refusal = mistyped;
  }
  try {
    return askingFirst(request, visit, command(request.phone.newKey(), answers));
  } catch (ask) {
    if (!(ask instanceof AskPeople)) throw ask;
    const carried = { ...settingFields(fields), ...(fields.has("winners") && { winners: fields.get("winners") }) };
    const context = { ...questionsContext(ask, fields, visit.match.faces), carried, refusal, action: request.path };
    return show(request, visit, "questions", refusal ? 422 : 200, context);
  }
}

/**
 * The switch that `asked` holds. If another phone has made it meanwhile, the way back.
 * @type {(request: Request, visit: Visit, asked: Changes, refusal?: MovedOn) => Response}
 */
function preview(request, visit, asked, refusal) {
  const { scored } = visit.match;
  const scoringMode = otherMethod(scored.sheet.rules.method);
  const isAsked = reconciled(scored.sheet.rules, asked).scoringMode === scoringMode;
  const changes = Object.entries(isAsked ? asked : { scoringMode }).filter(([key]) => key !== "rescoreHands");
  // The rule button asks for nothing, and its panel offers the target too.
  const more = Object.keys(asked).length
    ? { query: urlencode(changes) }
    : { target: screenOf(request, visit, true).target() };
  const context = { refusal, ...more, ...switchContext(scored, Object.fromEntries(changes)) };
  return show(request, visit, "method", refusal ? 409 : 200, context);
}

/** @type {(request: Request, visit: Visit, form: NonNullable<ReturnType<typeof ownRuleForm>>) => Response} */
function ownRule(request, visit, form) {
  if (!form.writes) return panel(request, visit, "", null, form.editor());
  try {
    const questions = asking(request, visit, (token, answers) => form.command(token, answers));
    return questions ?? afterChange(request, visit, "own");
  } catch (refusal) {
    if (!(refusal instanceof Refused)) throw refusal;
    return panel(request, visit, "", refusal, form.editor(refusal));
  }
}

/** @type {(request: Request, visit: Visit) => Response} */
function rules(request, visit) {
  if (request.method === "GET") return panel(request, visit, request.query.get("changed") ?? "");
  const [inForce, { fields }] = [visit.match.scored.sheet.rules, request];
  const own = ownRuleForm(fields, inForce);
  if (own) return ownRule(request, visit, own);
  const [changed = ""] = Object.keys(settingFields(fields));
  /** @type {Changes} */
  let asked = {};
  try {
    asked = readChanges(fields, inForce);
    const questions = asking(request, visit, (token, answers) => new ChangeRules(token, asked, answers));
    if (questions) return questions;
  } catch (stopped) {
    if (stopped instanceof AskReading) return preview(request, visit, stopped.asked);
    if (stopped instanceof MovedOn) return preview(request, visit, asked, stopped);
    if (stopped instanceof Refused) return panel(request, visit, changed, stopped);
    throw stopped;
  }
  return "rescoreHands" in asked || fields.has("close") ? done(request, visit) : afterChange(request, visit, changed);
}

/** @type {(request: Request, visit: Visit) => Response} */
function method(request, visit) {
  const sent = lastValues(request.query);
  const named = Object.values(visit.match.scored.sheet.rules.settings).filter(({ key }) => key in sent);
  return preview(request, visit, Object.fromEntries(named.map((each) => [each.key, each.parse(sent[each.key])])));
}

/** @type {(request: Request, visit: Visit) => Response} */
const playOn = (request, visit) =>
  asking(request, visit, (token, answers) => new PlayOn(token, answers)) ?? done(request, visit);

export const views = {
  rules: matchView(Role.SCORER, ["GET", "POST"], rules),
  method: matchView(Role.SCORER, ["GET"], method),
  play_on: matchView(Role.SCORER, ["POST"], playOn),
};
