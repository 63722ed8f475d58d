"use strict";

const controls = document.getElementById("controls");
const cards = [...document.querySelectorAll("article.finding")].map((card) => {
  const parts = card.querySelectorAll("summary, h4, dd, .place");
  return { card, text: [...parts].map((part) => part.textContent).join(" ").toLowerCase() };
});

function filter() {
  const words = controls.elements.filter.value.toLowerCase().split(/\s+/);
  const unwanted = [...controls.querySelectorAll("[name=harm]:not(:checked)")].map((box) => box.value);
  for (const { card, text } of cards) {
    card.hidden = unwanted.includes(card.dataset.harm) || !words.every((word) => text.includes(word));
  }
  const shown = cards.filter(({ card }) => !card.hidden).length;
  controls.elements.shown.value = `${shown} of ${cards.length} shown`;
}

controls?.addEventListener("input", filter);
controls?.addEventListener("submit", (event) => event.preventDefault());

// A link to a finding opens it.
function openLinked() {
  const target = document.getElementById(location.hash.slice(1));
  const details = target?.matches("details") ? target : target?.querySelector(".finding > details");
  if (details) details.open = true;
}

addEventListener("hashchange", openLinked);
openLinked();

for (const button of document.querySelectorAll(".command button")) {
  button.addEventListener("click", async () => {
    const command = button.previousElementSibling;
    getSelection().selectAllChildren(command);
    try {
      await navigator.clipboard.writeText(command.textContent);
      button.textContent = "Copied";
    } catch {
      // A page served without TLS has no clipboard.
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 1500);
  });
}
