// @ts-check
// Saving what has not been sent as a file. Import this behind `loadTwin`.
import { fieldsOf } from "../outbox.js";
import { unsent } from "../sync/phone.js";
import { eveningFile } from "../twin/evening-file.js";

export function saveAsFile() {
  const matches = unsent().map(({ path, match, records }) => ({
    uid: path.split("/")[2],
    match,
    requests: records.map(fieldsOf),
  }));
  const { name, text } = eveningFile(matches, new Date());
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
