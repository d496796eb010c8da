// The one form that makes a tournament, and later changes its plan.

/** @import { OfferedTerms, Tournament } from "../../core/protocol.js" */
/** @import { Session } from "../../core/session.js" */
/** @import { Feed } from "../feed.js" */
import { paceTerms } from "../../core/pace.js";
import { signIn } from "../../forms/account.js";
import { clockField } from "../../forms/clock.js";
import { choiceField, note, showDialog, switchField, textField } from "../../forms/fields.js";
import { variantFields } from "../../forms/setup.js";
import { lookUp } from "../../text/phrases.js";
import { tr, trIn } from "../../text/translate.js";
import { h } from "../../ui/dom.js";
import { go, tournamentPath } from "../../ui/navigation.js";
import { systemNotes, systemTitles } from "../words.js";
import { lengthField, momentField, tieBreakField } from "./plan_fields.js";

const [secondMs, minuteMs, hourMs, dayMs] = [1000, 60_000, 3_600_000, 86_400_000];
const maxRounds = 99;

/**
 * @typedef {Pick<Tournament, "name" | "status" | "system" | "terms" | "over_the_board" | "games" | "undo"> &
 *   Partial<Tournament>} Plan
 */

/** @type {Plan} */
const usualPlan = {
  name: "",
  status: "open",
  system: "swiss",
  terms: { size: 15, rule: "freestyle", opening: "none", rated: true, ...paceTerms("5+3") },
  over_the_board: false,
  games: 1,
  undo: false,
};

/** @param {OfferedTerms} terms */
function paceOf({ clock, turn_ms }) {
  if (turn_ms) return `${turn_ms / dayMs}d`;
  return clock ? `${clock.initial_ms / minuteMs}+${(clock.increment_ms ?? 0) / secondMs}` : "";
}

/** @param {Plan} plan */
function planFields(plan) {
  const { terms } = plan;
  const places = { "": tr("Online"), board: tr("Over the board") };
  const placeNotes = {
    "": tr("Everyone plays on their own device."),
    board: tr("On real boards. You enter the results, and players need no device."),
  };
  const rounds = plan.system === "swiss" ? plan.planned_rounds : null;
  return {
    name: textField(trIn("tournament", "Name"), {
      required: true,
      value: plan.name,
      autocomplete: "off",
      placeholder: tr("Friday evening"),
    }),
    system: choiceField(tr("System"), systemTitles(), plan.system, (system) => lookUp(systemNotes(), system)),
    place: choiceField(tr("Where"), places, plan.over_the_board ? "board" : "", (place) => lookUp(placeNotes, place)),
    clock: clockField(paceOf(terms), false),
    leagueClock: clockField(paceOf(terms), true),
    rounds: textField(tr("Rounds"), {
      type: "number",
      min: 1,
      max: maxRounds,
      value: rounds,
      placeholder: tr("To suit the field"),
    }),
    games: choiceField(tr("Each pair"), { 1: tr("One game"), 2: tr("Two games, changing sides") }, String(plan.games)),
    duration: lengthField(
      tr("Length"),
      [15, 30, 45, 60, 90, 120, 180].map((minutes) => minutes * minuteMs),
      plan.duration_ms ?? hourMs,
    ),
    ...variantFields({ ...terms, size: String(terms.size) }),
    start: momentField(tr("Start time"), plan.starts_at_ms, tr("Leave it empty to begin by hand.")),
    pause: lengthField(
      tr("Break"),
      [10 * secondMs, 30 * secondMs, minuteMs, 2 * minuteMs, 5 * minuteMs, 15 * minuteMs, dayMs, 7 * dayMs],
      plan.break_ms,
      {
        none: tr("By hand"),
        hint: tr("With a break, each round follows the last by itself."),
      },
    ),
    rest: lengthField(tr("Rest"), [5 * secondMs, 10 * secondMs, 30 * secondMs, minuteMs], plan.break_ms, {
      none: tr("As usual"),
      hint: tr("For each player, after a game."),
    }),
    wait: lengthField(
      tr("Waiting time"),
      [30 * secondMs, minuteMs, 2 * minuteMs, 5 * minuteMs, 15 * minuteMs],
      plan.wait_ms,
      {
        none: tr("As usual"),
        hint: tr("Whoever has not come to their board by then loses by forfeit."),
      },
    ),
    rated: switchField(tr("Rated"), terms.rated),
    undo: switchField(tr("Players may agree to an undo"), plan.undo),
    tieBreaks: tieBreakField(plan.system, plan.tie_breaks),
  };
}

/** @typedef {ReturnType<typeof planFields>} Fields */

/**
 * Which fields the chosen kind of tournament has a use for.
 * @param {Fields} fields
 * @returns {Partial<Record<keyof Fields, boolean>>}
 */
function usesOf(fields) {
  const system = fields.system.input.value;
  const online = system === "arena" || !fields.place.input.value;
  return {
    place: system !== "arena",
    clock: online && system !== "round_robin",
    leagueClock: online && system === "round_robin",
    rounds: system === "swiss",
    games: system === "round_robin" || system === "knockout",
    duration: system === "arena",
    pause: system !== "arena",
    rest: system === "arena",
    wait: online,
    rated: online,
    undo: online,
    tieBreaks: system === "swiss" || system === "round_robin",
  };
}

/** @param {Fields} fields */
function readTerms(fields) {
  const uses = usesOf(fields);
  const clock = (uses.clock && fields.clock) || (uses.leagueClock && fields.leagueClock);
  return {
    size: Number(fields.size.input.value),
    rule: fields.rule.input.value,
    opening: fields.opening.input.value,
    rated: uses.rated && fields.rated.input.checked,
    ...(clock && paceTerms(clock.read())),
  };
}

/** As a request has it. @param {Fields} fields @param {Plan} plan What the form began with. */
function readPlan(fields, plan) {
  const uses = usesOf(fields);
  const name = fields.name.input.value.trim();
  if (!name) throw new Error(tr("Give the tournament a name."));
  return {
    name,
    system: fields.system.input.value,
    ...(plan.status === "open" ? readTerms(fields) : plan.terms),
    over_the_board: uses.place && Boolean(fields.place.input.value),
    rounds: (uses.rounds && Number(fields.rounds.input.value)) || null,
    games: uses.games ? Number(fields.games.input.value) : 1,
    duration_ms: uses.duration ? fields.duration.read() : null,
    starts_at_ms: fields.start.read(),
    break_ms: (uses.pause ? fields.pause : fields.rest).read(),
    wait_ms: fields.wait.read(),
    undo: uses.undo && fields.undo.input.checked,
    tie_breaks: uses.tieBreaks ? fields.tieBreaks.read() : null,
  };
}

/** @param {Plan} plan */
function planForm(plan) {
  const fields = planFields(plan);
  const { name, system, place, clock, leagueClock, rounds, games, duration, ...folded } = fields;
  const { size, rule, opening, start, rated } = folded;
  const hasBegun = plan.status !== "open";
  const fixed = hasBegun ? [system, place, clock, leagueClock, games, size, rule, opening, start, rated] : [];
  const showUsed = () => {
    /** @type {Record<string, boolean>} */
    const uses = usesOf(fields);
    for (const [key, field] of Object.entries(fields))
      field.row.hidden = uses[key] === false || fixed.some((each) => each === field);
  };
  system.input.addEventListener("change", () => folded.tieBreaks.suit(system.input.value));
  for (const { input } of [system, place]) input.addEventListener("change", showUsed);
  showUsed();
  /** @param {{row: HTMLElement}[]} some */
  const rowsOf = (some) => some.map(({ row }) => row);
  const rows = [
    ...rowsOf([name, system, place, clock, leagueClock, rounds, games, duration]),
    h(
      "details",
      { open: hasBegun },
      h("summary", {}, tr("More options")),
      h("div", { class: "stack" }, ...rowsOf(Object.values(folded))),
    ),
    hasBegun && note(tr("The system and the games' terms are fixed, as it has begun.")),
  ];
  return { rows, read: () => readPlan(fields, plan) };
}

/** @param {Session} session */
export async function createTournament(session) {
  if (!(await signIn(session))) return;
  const { rows, read } = planForm(usualPlan);
  const submit = async () => go(tournamentPath((await session.ask("tournament_create", read())).tournament.id));
  await showDialog(tr("Hold a tournament"), { rows, action: tr("Create"), submit });
}

/** @param {Feed} feed */
export function editPlan(feed) {
  const { rows, read } = planForm(feed.tournament);
  return showDialog(tr("Edit the plan"), {
    rows,
    action: tr("Save"),
    submit: () => feed.change("tournament_edit", read()),
  });
}
