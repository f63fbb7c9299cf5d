// Where in the hand a dragged card belongs.
import { boxOf, moved, nameOf, order, rows, slots } from "./hand.js";

// A card is that much readier to stay where it is, so that it does not flicker between two places.
const STICKY_PX = 8;

const nearest = (items, distance) => items.toSorted((a, b) => distance(a) - distance(b))[0];

/** The order with this slot nearest to a card whose corner is at `left` and `top`. */
export function orderWithCardAt(slot, { left, top }) {
  const name = nameOf(slot);
  const leeway = (isHome) => (isHome ? STICKY_PX : 0);
  const gapTo = (other) => Math.abs(boxOf(other).left - left) - leeway(other === slot);
  const levels = rows().map((row) => boxOf(row.firstElementChild).top);
  if (Math.abs(levels[0] - levels[1]) < STICKY_PX) {
    return moved(name, slots().indexOf(nearest(slots(), gapTo)));
  }
  const isHomeRow = (index) => rows()[index].contains(slot);
  const row = nearest([0, 1], (index) => Math.abs(levels[index] - top) - leeway(isHomeRow(index)));
  const neighbours = [...rows()[row].children];
  const index = isHomeRow(row)
    ? neighbours.indexOf(nearest(neighbours, gapTo))
    : neighbours.filter((other) => boxOf(other).left < left).length;
  const others = order().map((names) => names.filter((other) => other !== name));
  return others.with(row, others[row].toSpliced(index, 0, name));
}
