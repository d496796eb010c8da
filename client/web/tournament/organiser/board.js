// What an organiser can do at one board: its result, a replay, and who sits there.

/** @import { Tournament, TournamentPairing } from "../../core/protocol.js" */
/** @import { Feed } from "../feed.js" */
import { choiceField, note } from "../../forms/fields.js";
import { describeBoard, playerName } from "../../text/phrases.js";
import { tr, trIn } from "../../text/translate.js";
import { h } from "../../ui/dom.js";
import { changeDialog } from "../changes.js";
import { canChangePlaces, latestBegun } from "../facts.js";
import { resultText } from "../words.js";
import { entrantField } from "./entrant.js";
import { Menu } from "./menu.js";

/** @param {Tournament} tournament @param {number} round @param {number} board */
const pairingAt = ({ rounds }, round, board) => rounds[round - 1]?.pairings.find((pairing) => pairing.board === board);

/** @param {TournamentPairing} [pairing] */
const whoSits = (pairing) => `${pairing?.first_number} ${pairing?.second_number}`;

/** @param {Feed} feed @param {number} round @param {TournamentPairing} pairing */
function changePairing(feed, round, pairing) {
  const { first, second, first_number, second_number = 0 } = pairing;
  const sitters = {
    [first_number]: playerName(first),
    ...(second !== null && { [second_number]: playerName(second) }),
  };
  const one = choiceField(trIn("tournament", "Player"), sitters, String(first_number));
  const isRoundRobin = feed.tournament.system === "round_robin";
  const others = feed.tournament.standings.filter(({ number, withdrawn, out }) =>
    isRoundRobin ? number in sitters : !withdrawn && !out,
  );
  const another = entrantField(tr("In place of"), others, second_number);
  const hint = note(tr("The two change places. Two at one board change sides."));
  const submit = () => {
    if (one.input.value === another.input.value) throw new Error(tr("Choose two different players."));
    return feed.change("tournament_swap", { one: Number(one.input.value), another: Number(another.input.value) });
  };
  // To ask again after a lost reply would change them back.
  const isDone = (/** @type {Tournament} */ now) => whoSits(pairingAt(now, round, pairing.board)) !== whoSits(pairing);
  return changeDialog(
    feed,
    tr("Change the pairing"),
    { rows: [one.row, another.row, hint], action: tr("Swap them"), submit },
    isDone,
  );
}

/** @param {Feed} feed @param {number} round @param {number} board */
function replay(feed, round, board) {
  const effect = feed.tournament.over_the_board
    ? tr("The result is taken back, and the board waits for another.")
    : tr("The result is taken back, and the two are called to a new game.");
  const title = tr("Play it again");
  const task = {
    rows: [h("p", {}, effect)],
    action: title,
    submit: () => feed.change("tournament_replay", { round, board }),
  };
  return changeDialog(feed, title, task, (now) => !pairingAt(now, round, board)?.result);
}

/** @param {Feed} feed @param {Menu} menu @param {number} round @param {TournamentPairing} pairing */
function resultRows(feed, menu, round, { board, first, second, result: entered, room }) {
  const [one, other] = [playerName(first), playerName(second ?? "")];
  /** @param {[string, string]} choice */
  const row = ([result, words]) => {
    const label = h("span", { class: "verdict" }, h("b", {}, resultText(result)), " ", h("span", {}, words));
    return menu.doing(
      label,
      () => feed.change("tournament_result", { round, board, result }),
      result === entered ? "primary" : "",
    );
  };
  const played = { "1-0": tr("{} wins", one), "1/2": tr("Drawn"), "0-1": tr("{} wins", other) };
  const forfeits = { "+-": tr("{} did not come", other), "-+": tr("{} did not come", one), "--": tr("Neither came") };
  const folded = h(
    "details",
    { open: entered !== null && entered in forfeits },
    h("summary", {}, tr("Forfeit")),
    h("div", { class: "stack" }, ...Object.entries(forfeits).map(row)),
  );
  return [
    room && !entered && h("p", { class: "warning" }, tr("A result calls off the game at this board.")),
    ...Object.entries(played).map(row),
    folded,
  ];
}

/** @param {Feed} feed @param {number} round @param {number} board */
export function openBoard(feed, round, board) {
  const { tournament } = feed;
  const pairing = pairingAt(tournament, round, board);
  if (!pairing) return;
  const canReplay = pairing.result && tournament.system !== "arena" && round === latestBegun(tournament)?.round;
  if (tournament.rounds[round - 1].draft || pairing.second === null) {
    changePairing(feed, round, pairing);
    return;
  }
  const menu = new Menu(describeBoard({ round, board }));
  menu.fill(
    ...resultRows(feed, menu, round, pairing),
    canChangePlaces(tournament, round, pairing) &&
      menu.leadingTo(tr("Change the pairing"), () => changePairing(feed, round, pairing)),
    canReplay && menu.leadingTo(tr("Play it again"), () => replay(feed, round, board)),
  );
  // Its buttons name the players, so it must not outlast them. After a lost reply, this also shows that it worked.
  const stay = new AbortController();
  menu.dialog.addEventListener("close", () => stay.abort());
  feed.watch((now) => {
    const present = pairingAt(now, round, board);
    if (whoSits(present) !== whoSits(pairing) || present?.result !== pairing.result) menu.dialog.close();
  }, stay.signal);
}
