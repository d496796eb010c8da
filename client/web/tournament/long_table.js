/** @import { Column } from "../ui/listing.js" */
import { recall, remember } from "../core/tab_memory.js";
import { tr, trIn } from "../text/translate.js";
import { button, h, update } from "../ui/dom.js";
import { headRow, listedRow } from "../ui/listing.js";

const pageSize = 30;

/** @param {string} text */
const folded = (text) => text.normalize("NFKC").toLowerCase().trim();

/**
 * A live table with pages and a search. Only the rows that change are drawn anew, so a press on another still counts.
 * @template Row
 */
export class LongTable {
  #head = h("thead");
  #body = h("tbody");
  #search = h("input", { type: "search", placeholder: tr("Find a player"), "aria-label": tr("Find a player") });
  #previous = button(trIn("page", "Previous"), () => this.turnTo(this.#page - 1));
  #next = button(trIn("page", "Next"), () => this.turnTo(this.#page + 1));
  #place = h("span", { class: "note" });
  #pager = h("div", { class: "pager", "data-repeats": true }, this.#previous, this.#place, this.#next);
  #nobody = h("p", { class: "placeholder" }, tr("Nobody has that name."));
  #table = h("div", { class: "sideways", tabindex: -1 }, h("table", {}, this.#head, this.#body));
  element = h("div", { class: "stack" }, this.#search, this.#table, this.#nobody, this.#pager);

  #source;
  #page;
  /** @type {Column<Row>[]} */
  #columns = [];
  /** @type {Row[]} */
  #rows = [];

  /**
   * @param {{key: string, namesIn: (row: Row) => string[], isYours: (row: Row) => boolean}} source The tab keeps the page under `key`.
   */
  constructor(source) {
    this.#source = source;
    this.#page = recall(source.key, 0);
    this.#search.addEventListener("input", () => this.turnTo(0));
  }

  /** @param {number} page */
  turnTo(page) {
    this.#page = page;
    remember(this.#source.key, page);
    this.show(this.#columns, this.#rows);
  }

  /** @param {Column<Row>[]} columns @param {Row[]} rows */
  show(columns, rows) {
    [this.#columns, this.#rows] = [columns, rows];
    const { namesIn, isYours } = this.#source;
    this.#search.hidden = rows.length <= pageSize;
    const wanted = this.#search.hidden ? "" : folded(this.#search.value);
    const found = rows.filter((row) => !wanted || namesIn(row).some((name) => folded(name).includes(wanted)));
    const pages = Math.max(Math.ceil(found.length / pageSize), 1);
    const page = (this.#page = Math.min(this.#page, pages - 1));
    const shown = found.slice(page * pageSize, (page + 1) * pageSize);
    update(this.#head, headRow(columns));
    update(this.#body, ...shown.map((row) => listedRow(columns, row, isYours(row) && "yours")));
    update(this.#place, `${page + 1} / ${pages}`);
    this.#previous.disabled = page === 0;
    this.#next.disabled = page === pages - 1;
    this.#pager.hidden = pages === 1;
    this.#nobody.hidden = found.length > 0;
    this.element.hidden = rows.length === 0;
  }
}
