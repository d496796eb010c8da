/** @import { Session } from "../core/session.js" */
import { lastSetup } from "../core/stored.js";
import { lookUp, openingNotes, openingTitles, ruleNotes, ruleTitles } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { go, roomPath } from "../ui/navigation.js";
import { signIn } from "./account.js";
import { choiceField, showDialog, switchField } from "./fields.js";

/** The same as the desktop's, so that quick matches meet. */
const clocks = ["1+2", "3+2", "5+3", "10+5", "30+20"];

/** @param {number} first @param {number} last @param {(value: number) => string} title */
const numbered = (first, last, title) =>
  Object.fromEntries(Array.from({ length: last - first + 1 }, (_, index) => [first + index, title(first + index)]));

/** @param {string} clock */
function timeControlOf(clock) {
  const [minutes, seconds] = clock.split("+").map(Number);
  return clock ? { initial_ms: minutes * 60_000, increment_ms: seconds * 1000 } : null;
}

/** @param {string} clock */
function explainClock(clock) {
  if (!clock) return tr("Think for as long as you like.");
  return tr("Each player has {:g} min, and gains {:g} s with every move.", ...clock.split("+"));
}

function setupFields() {
  const last = lastSetup.read();
  const levels = numbered(1, 8, String);
  const sizes = numbered(5, 22, (size) => `${size}×${size}`);
  const clockTitles = { "": tr("No clock"), ...Object.fromEntries(clocks.map((clock) => [clock, clock])) };
  const wishes = { black: tr("Take Black"), white: tr("Take White"), random: tr("At random") };
  return {
    level: choiceField(tr("Level"), levels, last.level, () => tr("1 suits a beginner, and 8 is the strongest.")),
    size: choiceField(tr("Size"), sizes, last.size),
    rule: choiceField(tr("Rule"), ruleTitles(), last.rule, (rule) => lookUp(ruleNotes(), rule)),
    opening: choiceField(tr("Opening"), openingTitles(), last.opening, (opening) => lookUp(openingNotes(), opening)),
    clock: choiceField(tr("Clock"), clockTitles, last.clock, explainClock),
    color: choiceField(tr("Colour"), wishes, last.color),
    rated: switchField(tr("Rated"), last.rated),
    secret: switchField(tr("Private: only for those with the code"), false),
  };
}

/**
 * Asks for a game's terms, and goes to its room.
 * @param {Session} session @param {"quick_match" | "room" | "computer"} purpose @param {string} title
 */
export async function setUpGame(session, purpose, title) {
  if (!(await signIn(session))) return;
  const { level, size, rule, opening, clock, color, rated, secret } = setupFields();
  const shown = {
    quick_match: [size, rule, opening, clock, rated],
    room: [size, rule, opening, clock, color, rated, secret],
    computer: [level, size, rule, opening, clock, color, secret],
  }[purpose];

  const submit = async () => {
    const setup = {
      size: size.input.value,
      rule: rule.input.value,
      opening: opening.input.value,
      clock: clock.input.value,
      color: color.input.value,
      level: level.input.value,
      rated: rated.input.checked,
    };
    const terms = {
      size: Number(setup.size),
      rule: setup.rule,
      opening: setup.opening,
      clock: timeControlOf(setup.clock),
      rated: shown.includes(rated) && setup.rated,
    };
    const computer = shown.includes(level) ? Number(setup.level) : null;
    const { state } = await (purpose === "quick_match"
      ? session.ask("quick_match", terms)
      : session.ask("create", { ...terms, color: setup.color, private: secret.input.checked, computer }));
    lastSetup.write(setup);
    session.noteRoom(state.room, true);
    go(roomPath(state.room));
  };
  await showDialog(title, { rows: shown.map(({ row }) => row), action: tr("Start"), submit });
}
