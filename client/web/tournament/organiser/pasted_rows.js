// Splits what was copied from a spreadsheet, a CSV file or a chat into rows of cells.

import { tr } from "../../text/translate.js";

/** @typedef {{line: number, cells: string[]}} Row Its line is counted from 1. */

/** The first that the text has is its separator, as a name is far likelier to hold a comma than a tab. */
const separators = ["\t", ";；", ",，、"];

/** @param {string} cell */
const tidied = (cell) => cell.replace(/\s+/g, " ").trim();

/** A line with no separator, such as "3. Ada Lovelace (1900)". "Player 12" is a name. @param {string} text */
function cellsOfWords(text) {
  const [, number = "", rest = text] = /^(\d{1,4})(?:\s+|[.)．）]\s*)(\D.*)$/.exec(text) ?? [];
  const [, name = rest, rating = ""] =
    /^(.*?\D)\s*[(（](\d{1,4})[)）]$/.exec(rest) ?? /^(.*(?:\s|\p{Script=Han}))(\d{3,4})$/u.exec(rest) ?? [];
  return [number, tidied(name), rating];
}

/** @param {string} text @param {string} separator Any of its characters. @returns {Row[]} */
function split(text, separator) {
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${separator}\n]*))([${separator}]|\n|$)`, "y");
  const rows = [{ line: 1, cells: /** @type {string[]} */ ([]) }];
  for (let line = 1; ; ) {
    const [whole = "", quoted, plain = "", end] = cell.exec(text) ?? [];
    if (/^ *"[^"]*$/.test(plain)) throw new Error(tr("Line {} opens a quotation mark, and does not close it.", line));
    rows[rows.length - 1].cells.push(tidied(quoted?.replaceAll('""', '"') ?? plain));
    line += whole.split("\n").length - 1;
    if (!end) return rows;
    if (end === "\n") rows.push({ line, cells: [] });
  }
}

/** With no empty row. Throws if a quotation is left open. @param {string} pasted @returns {Row[]} */
export function rowsOf(pasted) {
  const text = pasted
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[\ufeff\u200b\u200e\u200f]/g, "")
    .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    // A Chinese list numbers its lines so, whatever parts its cells.
    .replace(/^( *\d{1,4})、(?=\D)/gm, "$1. ");
  const unquoted = text.replace(/"[^"]*"/g, "");
  const separator = separators.find((characters) => [...characters].some((each) => unquoted.includes(each)));
  const rows = split(text, separator ?? "\t").filter(({ cells }) => cells.some(Boolean));
  return separator ? rows : rows.map(({ line, cells }) => ({ line, cells: cellsOfWords(cells[0]) }));
}
