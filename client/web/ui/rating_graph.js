/** @import { RatingPoint } from "../core/protocol.js" */
import { dateText } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { h, svg } from "./dom.js";

const gridSteps = [10, 25, 50, 100, 250, 500];
const maxGridGaps = 4;

/**
 * The rating after each game, evenly spaced. It is laid out in percentages, so that its text keeps its size.
 * @param {RatingPoint[]} history At least one.
 */
export function ratingGraph(history) {
  const ratings = history.map(({ rating }) => Math.round(rating));
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const step = gridSteps.find((size) => highest - lowest <= size * maxGridGaps) ?? 1000;
  const bottom = Math.floor((lowest - 1) / step) * step;
  const top = Math.ceil((highest + 1) / step) * step;
  const x = (/** @type {number} */ index) => `${ratings.length > 1 ? (100 * index) / (ratings.length - 1) : 50}%`;
  const y = (/** @type {number} */ rating) => `${(100 * (top - rating)) / (top - bottom)}%`;

  const levels = Array.from({ length: (top - bottom) / step + 1 }, (_, index) => bottom + index * step);
  const grid = levels.flatMap((level) => [
    svg("line", { class: "level", x1: 0, x2: "100%", y1: y(level), y2: y(level) }),
    svg("text", { x: -8, y: y(level) }, level),
  ]);
  const curve = ratings
    .slice(1)
    .map((rating, index) => svg("line", { x1: x(index), y1: y(ratings[index]), x2: x(index + 1), y2: y(rating) }));
  const dots = ratings.map((rating, index) => {
    const tip = svg("title", {}, `${rating} · ${dateText(history[index].at_ms)}`);
    return svg("circle", { cx: x(index), cy: y(rating), r: ratings.length > 40 ? 1.5 : 3.5 }, tip);
  });

  const label = tr("The rating went from {} to {}.", ratings[0], ratings[ratings.length - 1]);
  const ends = [history[0], history[history.length - 1]].map(({ at_ms }) => h("span", {}, dateText(at_ms)));
  return h(
    "figure",
    { class: "graph" },
    svg("svg", { role: "img", "aria-label": label }, ...grid, ...curve, ...dots),
    h("figcaption", { class: "spread note" }, ...ends),
  );
}
