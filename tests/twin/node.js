// @ts-check
// Runs one job for node.py: JSON in on standard input, and JSON out.
import { useKit } from "../../static/js/rules/kit.js";

const { stdin, stdout } = /** @type {any} */ (globalThis).process;

let sent = "";
for await (const piece of stdin.setEncoding("utf8")) sent += piece;
const { module, data, kit, catalogue } = JSON.parse(sent);
if (catalogue) await import(`data:text/javascript,${encodeURIComponent(catalogue)}`);
// The module comes before the kit, as in a browser.
const run = (await import(`./${module}`)).default;
useKit(kit);
stdout.write(JSON.stringify((await run(data)) ?? null));
