// @ts-check
// Home, in words.
import { say } from "../../rules/messages.js";

const SAME_FEW = ["home_same_two", "home_same_three", "home_same_four", "home_same_five", "home_same_six"];

/** @type {(count: number, inTeams: boolean) => string} */
export const sameAgain = (count, inTeams) =>
  say(inTeams ? "home_same_teams" : (SAME_FEW[count - 2] ?? "home_same_many"), { count });

/**
 * Each evening is given as the moment when it began.
 * @param {number} evening
 * @param {number} tonight
 * @param {string} language
 */
export function eveningName(evening, tonight, language) {
  const daysAgo = Math.round((tonight - evening) / 86_400_000);
  if (daysAgo === 0 || daysAgo === 1) return say(daysAgo ? "home_yesterday" : "home_tonight");
  const day = new Date(evening);
  // Cardzo's English puts the day first.
  /** @param {Intl.DateTimeFormatOptions} parts */
  const written = (parts) =>
    day.toLocaleString(language === "en" ? "en-GB" : language, { ...parts, calendar: "gregory" });
  if (day.getFullYear() !== new Date(tonight).getFullYear()) return written({ dateStyle: "medium" });
  return say("home_weekday_and_day", {
    weekday: written({ weekday: "long" }),
    day: written({ day: "numeric", month: "long" }),
  });
}
