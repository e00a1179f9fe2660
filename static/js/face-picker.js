// @ts-check
// Shows the face that is being chosen, in the pictures and on the button, before it is saved.

const form = /** @type {HTMLFormElement} */ (document.getElementById("face-picker"));

function showChoice() {
  const colour = `c${new FormData(form).get("colour")}`;
  const mark = form.querySelector("#pictures :checked + .face")?.getAttribute("data-mark") ?? "";
  const preview = form.querySelector("button .face");
  form.querySelector("#pictures")?.setAttribute("class", `picks ${colour}`);
  preview?.setAttribute("class", `face ${colour}`);
  preview?.setAttribute("data-mark", mark);
}

form.addEventListener("change", showChoice);
// Back and a reload can restore another choice than the one that the page was drawn with.
addEventListener("pageshow", showChoice);
