// @ts-check
// Share: shows the result picture, to save or send. Plain http has no Web Share, but a download and a long press work.
import { catchBack, onBack } from "./back.js";
import { byId, emit, on } from "./dom.js";

/** @typedef {import("./painting.js").Result} Result */

/** @type {File | undefined} */
let picture;

const openDialog = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("#picture[open]"));

/** @param {Result} result */
function fileName({ startedAt }) {
  const started = new Date(startedAt);
  const local = new Date(started.getTime() - started.getTimezoneOffset() * 60_000).toISOString();
  return `cardzo-${local.slice(0, 10)}-${local.slice(11, 13)}${local.slice(14, 16)}.png`;
}

/** @returns {Promise<File | undefined>} Nothing where the browser will not paint. */
async function makePicture() {
  /** @type {Result} */
  const result = JSON.parse(byId("picture-data")?.textContent ?? "");
  const canvas = Object.assign(document.createElement("canvas"), { width: 0 });
  // An event and not an import, since a browser never retries an import that a lost signal cut off.
  emit("paint", { canvas, result });
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  return blob ? new File([blob], fileName(result), { type: "image/png" }) : undefined;
}

/** @param {HTMLDialogElement} dialog */
async function fill(dialog) {
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (dialog.querySelector(selector));
  const image = /** @type {HTMLImageElement} */ (part("img"));
  const save = /** @type {HTMLAnchorElement} */ (part("[download]"));
  picture = await makePicture();
  const canSend = Boolean(picture && navigator.canShare?.({ files: [picture] }));
  part(".error").hidden = Boolean(picture);
  part("[data-send]").hidden = !canSend;
  image.hidden = save.hidden = !picture;
  save.classList.toggle("primary", !canSend);
  if (!picture) return;
  URL.revokeObjectURL(image.src);
  image.src = save.href = URL.createObjectURL(picture);
  save.download = picture.name;
}

/** @param {HTMLDialogElement} dialog */
async function show(dialog) {
  await fill(dialog);
  if (dialog.open || !dialog.isConnected) return;
  // Safari before 15.4 has no dialogs.
  if (dialog.showModal) dialog.showModal();
  else dialog.setAttribute("open", "");
  catchBack();
}

/** @param {File} file */
async function send(file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // Closing the phone's list of apps is no failure. After any other, saving still gets the picture out.
    const cancelled = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!cancelled) openDialog()?.querySelector("a")?.click();
  }
}

function shut() {
  const dialog = openDialog();
  dialog?.close?.();
  dialog?.removeAttribute("open");
  return Boolean(dialog);
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const dialog = /** @type {HTMLDialogElement | null} */ (byId("picture"));
  if (target.closest("[data-picture]") && dialog) show(dialog);
  if (target.closest("#picture [data-send]") && picture) send(picture);
  if (target.closest("#picture [data-shut]")) shut();
});

onBack(shut);

// Another phone may correct the match while its picture is showing.
on("board", (/** @type {{ changed: boolean }} */ { changed }) => {
  const dialog = openDialog();
  if (changed && dialog) fill(dialog);
});
