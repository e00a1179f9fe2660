// @ts-check
// Loads the twin once the rest of the page is in, and again whenever the server answers, until it has come.
import { on } from "./dom.js";
import { loadTwin } from "./offline/loading.js";

const PAUSE = 3000;
let triedAt = -PAUSE;

async function load() {
  if (performance.now() - triedAt < PAUSE) return;
  triedAt = performance.now();
  if (await loadTwin()) await import("./sync/match-page.js");
}

for (const moment of ["complete", "polled", "signal"]) on(moment, load);
