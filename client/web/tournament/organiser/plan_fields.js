// The fields that only a tournament's plan has.

import { choiceField, fieldRow, note } from "../../forms/fields.js";
import { durationText } from "../../text/phrases.js";
import { tr } from "../../text/translate.js";
import { button, h } from "../../ui/dom.js";
import { tieBreaks, tieBreakWords } from "../words.js";

/**
 * A choice among lengths of time, which has the present one whatever it is.
 * @param {string} caption @param {number[]} offeredMs @param {number | undefined} presentMs
 * @param {{none?: string, hint?: string}} [words] `none` names the choice of no length.
 */
export function lengthField(caption, offeredMs, presentMs, { none, hint } = {}) {
  const lengths = [...offeredMs, ...(presentMs === undefined ? [] : [presentMs])];
  const titles = Object.fromEntries(lengths.map((ms) => [ms, durationText(ms)]));
  const { input, row } = choiceField(caption, titles, String(presentMs), hint ? () => hint : undefined);
  if (none) input.prepend(h("option", { value: "" }, none));
  input.value = String(presentMs ?? "");
  return { row, read: () => (input.value ? Number(input.value) : null) };
}

/**
 * A date and a time to come, in the device's zone.
 * @param {string} caption @param {number | undefined} presentMs @param {string} hint
 */
export function momentField(caption, presentMs, hint) {
  const localMs = presentMs && presentMs - new Date(presentMs).getTimezoneOffset() * 60_000;
  const present = localMs ? new Date(localMs).toISOString().slice(0, "2000-01-01T00:00".length) : "";
  const input = h("input", { type: "datetime-local", value: present });
  function read() {
    // The field drops the seconds.
    if (input.value === present) return presentMs ?? null;
    const atMs = new Date(input.value).getTime();
    if (atMs < Date.now()) throw new Error(tr("That start has passed already."));
    return input.value ? atMs : null;
  }
  return { row: fieldRow(caption, input, note(hint)), read };
}

/**
 * As the server has them. They are only shown: an order that was not touched is left to the server.
 * @param {string} system
 */
const usualTieBreaks = (system) =>
  system === "round_robin"
    ? ["sonneborn_berger", "direct_encounter", "wins"]
    : ["buchholz", "buchholz_cut1", "sonneborn_berger", "direct_encounter", "wins"];

/** Which tie-breaks count, and in what order. @param {string} system @param {string[]} [present] */
export function tieBreakField(system, present) {
  const list = h("ol", { class: "tie-breaks" });
  const row = h("fieldset", {}, h("legend", {}, tr("Ties are broken in this order:")), list);
  let isChosen = present !== undefined;

  /** @param {string} name @param {boolean} checked */
  function item(name, checked) {
    const { title, note: meaning } = tieBreakWords(name);
    const words = h("span", {}, title, h("span", { class: "note" }, meaning));
    const raise = () => {
      isChosen = true;
      // The neighbour moves, so that the focus stays.
      const above = element.previousElementSibling;
      if (above) element.after(above);
    };
    const element = h(
      "li",
      {},
      h("label", { class: "switch" }, h("input", { type: "checkbox", value: name, checked }), words),
      button("↑", raise, { "aria-label": tr("Move {} up", title) }),
    );
    return element;
  }

  /** @param {string[]} order */
  function show(order) {
    const names = new Set([...order, ...Object.keys(tieBreaks())]);
    list.replaceChildren(...[...names].map((name) => item(name, order.includes(name))));
  }

  list.addEventListener("change", () => (isChosen = true));
  show(present ?? usualTieBreaks(system));
  return {
    row,
    /** Starts over with another system's usual ones. @param {string} other */
    suit(other) {
      isChosen = false;
      show(usualTieBreaks(other));
    },
    read: () =>
      isChosen ? [...list.querySelectorAll("input")].filter(({ checked }) => checked).map(({ value }) => value) : null,
  };
}
