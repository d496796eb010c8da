/** @import { Session } from "../core/session.js" */
/** @import { Someone } from "../core/protocol.js" */
import { paceTerms } from "../core/pace.js";
import { lastSetup } from "../core/stored.js";
import { lookUp, openingNotes, openingTitles, ruleNotes, ruleTitles } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { signIn } from "./account.js";
import { clockField } from "./clock.js";
import { choiceField, showDialog, switchField, textField } from "./fields.js";
import { openRoom } from "./new_room.js";

/** @param {number} first @param {number} last @param {(value: number) => string} title */
const numbered = (first, last, title) =>
  Object.fromEntries(Array.from({ length: last - first + 1 }, (_, index) => [first + index, title(first + index)]));

/** @param {{size: string, rule: string, opening: string}} chosen */
export function variantFields({ size, rule, opening }) {
  const sizes = numbered(5, 22, (lines) => `${lines}×${lines}`);
  return {
    size: choiceField(tr("Size"), sizes, size),
    rule: choiceField(tr("Rule"), ruleTitles(), rule, (value) => lookUp(ruleNotes(), value)),
    opening: choiceField(tr("Opening"), openingTitles(), opening, (value) => lookUp(openingNotes(), value)),
  };
}

/** @typedef {"quick_match" | "room" | "computer" | "challenge"} Purpose */

/** @param {Purpose} purpose */
function setupFields(purpose) {
  const last = lastSetup.read();
  const levels = numbered(1, 8, String);
  const wishes = { black: tr("Take Black"), white: tr("Take White"), random: tr("At random") };
  return {
    name: textField(tr("Name"), { required: true, autocomplete: "off", autocapitalize: "none", spellcheck: "false" }),
    level: choiceField(tr("Level"), levels, last.level, () => tr("1 suits a beginner, and 8 is the strongest.")),
    ...variantFields(last),
    clock: clockField(last.clock, purpose !== "computer"),
    color: choiceField(tr("Colour"), wishes, last.color),
    rated: switchField(tr("Rated"), last.rated),
    secret: switchField(tr("Private: only for those with the code"), false),
  };
}

/**
 * Asks for a game's terms, and goes to its room.
 * @param {Session} session @param {Purpose} purpose @param {string} title
 * @param {Someone} [rival] A challenge without one asks for a name.
 */
export async function setUpGame(session, purpose, title, rival) {
  if (!(await signIn(session))) return;
  const { name, level, size, rule, opening, clock, color, rated, secret } = setupFields(purpose);
  const shown = {
    quick_match: [size, rule, opening, clock, rated],
    room: [size, rule, opening, clock, color, rated, secret],
    computer: [level, size, rule, opening, clock, color, secret],
    challenge: [...(rival ? [] : [name]), size, rule, opening, clock, color, rated, secret],
  }[purpose];

  const submit = async () => {
    const setup = {
      size: size.input.value,
      rule: rule.input.value,
      opening: opening.input.value,
      clock: clock.read(),
      color: color.input.value,
      level: level.input.value,
      rated: rated.input.checked,
    };
    const terms = {
      size: Number(setup.size),
      rule: setup.rule,
      opening: setup.opening,
      ...paceTerms(setup.clock),
      rated: shown.includes(rated) && setup.rated,
    };
    const computer = shown.includes(level) ? Number(setup.level) : null;
    const opponent = purpose === "challenge" ? (rival?.player ?? name.input.value.trim()) : null;
    const room = { color: setup.color, private: secret.input.checked, computer, opponent };
    if (purpose === "quick_match") await openRoom(session, purpose, terms);
    else await openRoom(session, "create", { ...terms, ...room });
    lastSetup.write(setup);
  };
  const action = purpose === "challenge" ? tr("Challenge") : tr("Start");
  await showDialog(title, { rows: shown.map(({ row }) => row), action, submit });
}

/** @param {{session: Session}} page @param {Someone} rival */
export const openChallenge = ({ session }, rival) =>
  setUpGame(session, "challenge", tr("Challenge {}", rival.name), rival);
