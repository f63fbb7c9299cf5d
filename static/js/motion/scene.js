// Where everything on the cloth is. Motion is the difference between two of these.

export function readScene(cloth) {
  const cards = new Map();
  for (const element of cloth.querySelectorAll("[data-zone] [data-card]")) {
    const zone = element.closest("[data-zone]").dataset.zone;
    cards.set(element.dataset.card, { element, zone, box: element.getBoundingClientRect() });
  }
  const boxOf = (selector) => cloth.querySelector(selector)?.getBoundingClientRect();
  const { hand, phase, herDraw } = cloth.dataset;
  const { outcome, winner } = (cloth.querySelector("[data-outcome]") ?? cloth).dataset;
  return {
    cloth,
    cards,
    hand,
    phase,
    herDraw,
    outcome,
    winner,
    moves: Number(cloth.dataset.moves),
    pileTop: cloth.querySelector("[data-zone=pile] .card:last-child")?.dataset.card,
    stock: boxOf("[data-zone=stock]"),
    pile: boxOf("[data-zone=pile]"),
    // Only while her cards are face down.
    herBacks: boxOf("[data-zone=hers] .back:nth-child(5)"),
    // Only another person is ever seen between the draw and the discard.
    hasHerDraw: Boolean(cloth.querySelector("[data-zone=hers] .back:nth-child(11)")),
  };
}
