// @ts-check
// What Play on would do to the totals. It moves the target, which takes back the landings on the old one.
import { lift, under } from "../../rules/changing.js";
import { at } from "../../rules/collections.js";
import { joined, say } from "../../rules/messages.js";
import { replay } from "../../rules/replay.js";
import { truncated } from "../presenters/labels.js";
import { isolated } from "../text/names.js";

/**
 * Such as "Undoes a landing: Ben 90 → 290". Empty if every landing would stay.
 * @param {import("../../rules/scored.js").Scored} scored
 */
export function landingsUndone({ sheet, outcome: before }) {
  if (!before.rows.some((row) => row.landings.size)) return "";
  const after = replay(under(sheet, lift(sheet)));
  const lost = before.rows.flatMap((row, index) =>
    [...row.landings.keys()].filter((seat) => !after.rows[index].landings.has(seat)),
  );
  const totals = sheet.seats
    .filter(({ id }) => lost.includes(id))
    .map(({ id, name }) =>
      say("total_change", {
        name: isolated(truncated(name, 14)),
        old: at(before.totals, id),
        new: at(after.totals, id),
      }),
    );
  return lost.length ? say("landings_undone", { count: lost.length, totals: joined(totals, ", ") }) : "";
}
