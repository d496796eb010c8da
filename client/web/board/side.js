// What stands beside a board, in a room and in a replay.

/** @import { Color } from "../core/protocol.js" */
/** @import { Card } from "../room/view.js" */
/** @import { Child } from "../ui/dom.js" */
import { moveTitle } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { button, h, update } from "../ui/dom.js";

export class PlayerCard {
  #name = h("div", { class: "who" });
  #note = h("div", { class: "note" });
  #clock = h("div", { class: "clock", role: "timer" });

  /** @param {Color} color */
  constructor(color) {
    const stone = h("span", { class: `disc ${color}` });
    this.element = h("div", { class: "card panel", "data-color": color }, stone, this.#name, this.#note, this.#clock);
  }

  /** @param {{name: Child} & Partial<Omit<Card, "name">>} card */
  show({ name, note, away, rating, ratingTone, toAct = false, clock, shortOfTime = false }) {
    update(this.#name, name);
    update(
      this.#note,
      h("p", {}, h("span", {}, note), away && " · ", away && h("span", { class: "bad" }, away)),
      rating && h("p", { class: `rating ${ratingTone ?? ""}` }, rating),
    );
    update(this.#clock, clock);
    this.#clock.classList.toggle("short", shortOfTime);
    this.element.classList.toggle("to-act", toAct);
  }
}

export class MoveList {
  element = h("ol", {
    class: "moves panel",
    "aria-label": tr("Record"),
    "data-repeats": true,
    "data-empty": tr("No moves yet"),
  });
  #goTo;
  #shownPly = 0;

  /** @param {(ply: number) => void} [goTo] Makes the moves clickable. */
  constructor(goTo) {
    this.#goTo = goTo;
  }

  /** @param {string[]} moves @param {number} ply How many of them are on the board. */
  show(moves, ply = moves.length) {
    const goTo = this.#goTo;
    const items = moves.map((move, index) => {
      const label = h("span", {}, h("small", {}, index + 1), " ", moveTitle(move));
      // The arrow keys do the same, so hundreds of moves need not be stops for Tab.
      const content = goTo ? button(label, () => goTo(index + 1), { class: "quiet", tabindex: -1 }) : label;
      return h("li", { "aria-current": index + 1 === ply && "step" }, content);
    });
    update(this.element, ...items);
    const current = this.element.children[Math.max(ply - 1, 0)];
    if (ply !== this.#shownPly && current instanceof HTMLElement) {
      // By then the list is in the page, even the first time.
      requestAnimationFrame(() => (this.element.scrollTop = current.offsetTop - this.element.clientHeight / 2));
    }
    this.#shownPly = ply;
  }
}

/**
 * The cards, the board and `controls` always fit the screen together. The rest follows where there is room.
 * @param {{heading: Child, board: HTMLElement, cards: PlayerCard[], controls: Child[], rest: Child[]}} parts
 */
export const gameLayout = ({ heading, board, cards, controls, rest }) =>
  h(
    "div",
    { class: "game" },
    h(
      "div",
      { class: "stage" },
      h("h1", { class: "terms" }, heading),
      h("div", { class: "cards" }, ...cards.map((card) => card.element)),
      board,
      h("div", { class: "controls" }, ...controls),
    ),
    h("div", { class: "side" }, ...rest),
  );
