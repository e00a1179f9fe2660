// @ts-check
// The rules screen, drawn from the declared settings, for a match or for one that is being set up.
import { listSettings } from "../../rules/list-settings.js";
import { say } from "../../rules/messages.js";
import { Format } from "../../rules/settings.js";
import { ascending } from "../lists.js";
import { render, safe } from "../templates.js";
import { setTo, TILE_NAMES } from "../text/house-rules.js";
import { directions } from "../text/rules.js";

/** @typedef {import("../markup.js").Safe} Safe */

const IN_FRONT = ["edition", "scoringMode", "targetScore"];
const SECTIONS = ["shape", "match", "prices", "play"]; // in the order of the screen

class Control {
  /**
   * @param {import("../../rules/settings.js").Setting} setting
   * @param {unknown} value
   */
  constructor(setting, value) {
    this.setting = setting;
    this.key = setting.key;
    this.value = value;
    this.options = setting.allowed.map((each) => ({
      value: `${each}`,
      words: setting.show(each),
      hint: setting.hints.get(each) ?? "",
      chosen: each === value,
    }));
  }

  /** The common boxes, each with its short name. */
  get tiles() {
    return this.options.filter(({ value }) => value in TILE_NAMES).map((box) => [box, say(TILE_NAMES[box.value])]);
  }

  get otherBoxes() {
    return this.options.filter(({ value }) => !(value in TILE_NAMES));
  }

  get methods() {
    return this.options.map((method) => [method, directions()[method.value]]);
  }

  /** Three, of which one is the box's own. */
  get commonTargets() {
    return ascending([...new Set([Number(this.setting.default), 500, 300, 200])].slice(0, 3));
  }

  get isCommon() {
    return this.commonTargets.includes(Number(this.value));
  }
}

/** Each form sends one setting, with the attributes in `sends` and the hidden fields in `carried`. */
export class RulesScreen {
  /**
   * @param {import("../../rules/house-rules.js").HouseRules} rules
   * @param {Safe} sends
   * @param {Safe} carried
   */
  constructor(rules, sends, carried) {
    this.rules = rules;
    this.sends = sends;
    this.carried = carried;
  }

  /**
   * The part that holds the setting `changed` is open, and `editor` lies over it all.
   * @param {import("../forms/own-rules.js").Editor | null} [editor]
   */
  html(changed = "", editor = null) {
    const { settings, idle, format } = this.rules;
    const offered = Object.values(settings).filter(({ key }) => !IN_FRONT.includes(key) && !idle.has(key));
    const switches = offered.filter(({ isSwitch, section }) => isSwitch && SECTIONS.includes(section));
    const rest = SECTIONS.flatMap((section) => offered.filter((each) => each.section === section && !each.isSwitch));
    return render("house_rules/_rules.html", {
      restOpen: rest.some(({ key }) => key === changed),
      box: this.#form("edition", "boxes"),
      method: idle.has("scoringMode") ? "" : this.#form("scoringMode", "methods"),
      target: this.target(),
      ending: format === Format.MATCH ? "" : this.#control("format", "ending"),
      switches: safe(switches.map(({ key }) => this.#form(key, "switch")).join("")),
      rest: safe(rest.map(({ key, hints }) => this.#form(key, hints.size ? "tiles" : "list")).join("")),
      own: this.#own(changed),
      editor: editor ? this.#withForms(`house_rules/editors/${editor.field}.html`, { editor }) : "",
    });
  }

  /** @param {string} changed */
  #own(changed) {
    const { rules } = this;
    const { ownCards, tableRules } = rules;
    const landing = rules.settings.exactTarget;
    const lands = rules.get(landing.key) !== landing.default;
    return this.#withForms("house_rules/_own.html", {
      isOpen: [landing.key, "finishOnAction"].includes(changed),
      isIdle: rules.idle.has(landing.key),
      isBanned: !rules.get("finishOnAction"),
      cardsFull: ownCards.length === listSettings().customCards.most,
      linesFull: tableRules.length === listSettings().tableRules.most,
      written: ownCards.length || tableRules.length ? this.#withForms("house_rules/_written.html", { rules }) : "",
      landingInUse: lands ? setTo(landing, rules.get(landing.key)) : "",
      landing: this.#form(landing.key, "landing"),
      ban: this.#form("finishOnAction", "ban"),
    });
  }

  /** Empty where the match has none. */
  target() {
    if (!this.rules.target) return "";
    return render("house_rules/_target.html", {
      label: this.rules.settings.targetScore.label,
      common: this.#form("targetScore", "targets"),
      other: this.#form("targetScore", "other_target"),
    });
  }

  /**
   * @param {string} template
   * @param {object} context
   */
  #withForms(template, context) {
    return render(template, { ...context, sends: this.sends, carried: this.carried });
  }

  /**
   * @param {string} key
   * @param {string} look
   */
  #control(key, look) {
    const control = new Control(this.rules.settings[key], this.rules.get(key));
    return render(`house_rules/controls/${look}.html`, { control });
  }

  /**
   * @param {string} key
   * @param {string} look
   */
  #form(key, look) {
    return this.#withForms("house_rules/_form.html", { key, look, control: this.#control(key, look) });
  }
}

/** @param {readonly (readonly string[])[]} fields */
export const hiddenFields = (fields) => render("house_rules/_hidden.html", { fields });
