/** @type {Map<string, string>} */
let phrases = new Map();

/** @param {string} wish "en" or "zh". Anything else follows the browser. */
export async function setLanguage(wish) {
  const spoken = [wish, ...navigator.languages].find((tag) => /^(en|zh)\b/.test(tag));
  phrases = spoken?.startsWith("zh") ? await fetchPhrases("/web/text/zh.json") : new Map();
  document.documentElement.lang = phrases.size > 0 ? "zh-CN" : "en";
}

/** @param {string} path */
async function fetchPhrases(path) {
  try {
    return new Map(Object.entries(await (await fetch(path)).json()));
  } catch {
    // English is better than no page.
    return new Map();
  }
}

export const language = () => document.documentElement.lang;

/**
 * Translates, then fills each `{}` or `{0}`. The text must be a literal, for `scripts/translations` to find it.
 * A format such as `{:g}` is for the C++ clients, which share the catalogue: here the caller formats the value.
 * @param {string} english @param {(string | number)[]} values
 */
export function tr(english, ...values) {
  let next = 0;
  const text = phrases.get(english) ?? english;
  return text.replace(/\{(\d*)[^}]*\}/g, (_, index) => String(values[index ? Number(index) : next++]));
}

/**
 * As `tr`, for a text whose English depends on the number that fills it.
 * @param {string} one @param {string} many @param {number} count
 */
export const trCount = (one, many, count) => tr(count === 1 || phrases.has(one) ? one : many, count);
