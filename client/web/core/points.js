/** @import { Color } from "./protocol.js" */
/** @typedef {{col: number, row: number}} Place Counted from 0, at the bottom left. */

/** @type {Color[]} */
export const colors = ["black", "white"];

/** @param {Color} color @returns {Color} */
export const opponent = (color) => (color === "black" ? "white" : "black");

/** The colour of a game's move, counted from 0. @param {number} index */
export const colorOfMove = (index) => colors[index % 2];

/** @param {number} col */
export const columnLetter = (col) => String.fromCharCode("a".charCodeAt(0) + col);

/** @param {Place} place */
export const pointAt = ({ col, row }) => `${columnLetter(col)}${row + 1}`;

/** False for a pass. @param {string} move */
export const isPoint = (move) => /^[a-z]\d+$/.test(move);

/** @param {string} point @returns {Place} */
export const placeOf = (point) => ({ col: point.charCodeAt(0) - "a".charCodeAt(0), row: Number(point.slice(1)) - 1 });

/** @param {number} size */
export const centreOf = (size) => Math.floor(size / 2);
