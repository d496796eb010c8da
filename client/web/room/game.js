/** @import { Color, State } from "../core/protocol.js" */
/** @import { Table } from "../core/table.js" */
/** @import { Visit } from "../pages/page.js" */
/** @import { Button } from "./view/buttons.js" */
import { Picker } from "../board/picker.js";
import { MoveList, PlayerCard, gameLayout } from "../board/side.js";
import { BoardView } from "../board/view.js";
import { Refusal } from "../core/refusal.js";
import { colorOfMove, colors, isPoint } from "../core/points.js";
import { preferences } from "../core/stored.js";
import { signIn } from "../forms/account.js";
import { describeError } from "../text/errors.js";
import { tr, trCount } from "../text/translate.js";
import { button, h, update } from "../ui/dom.js";
import { whenSignedIn } from "../ui/lazy.js";
import { nameButton } from "../ui/name_button.js";
import { gamePath, go, playerLink, roomPath, setTitle, tournamentPath } from "../ui/navigation.js";
import { play } from "../ui/sound.js";
import { chatPanel } from "./chat.js";
import { Controls } from "./controls.js";
import { cueChanges } from "./cues.js";
import { presentView } from "./present_view.js";

/** A clock shows tenths in its last seconds. */
const tickMs = 100;
const remarkMs = 6000;

/** A room's board, and all that stands beside it. */
export class GameView {
  #visit;
  #session;
  #table;
  #state;
  #picker;
  #preferences = preferences.read();
  #cards = colors.map((color) => new PlayerCard(color));
  #moves = new MoveList();
  #heading = h("span");
  #audience = h("span", { class: "note" });
  #studyLink = h("a", { class: "button" }, tr("Study"));
  #chatNote = h("p", { class: "note" });
  #controls = new Controls({ pressed: (pressed) => this.#act(pressed), changed: () => this.#showPanel() });

  /** @type {{text: string, foulLines?: string[][]} | null} */
  #remark = null;
  #remarkTimer = 0;
  /** @type {typeof import("./for_players.js") | undefined} */
  #forPlayers;
  /** @type {import("./coach.js").Coach | undefined} */
  #coach;
  #warnedOfTime = false;

  /** @param {Visit} visit @param {Table} table @param {State} state */
  constructor(visit, table, state) {
    const { session, signal } = visit;
    this.#visit = visit;
    this.#session = session;
    this.#table = table;
    this.#state = state;
    const board = new BoardView(state.size);
    this.#picker = new Picker(board, { picked: (point) => this.#pick(point), previewed: () => this.#showPanel() });
    const chat = chatPanel(visit, table.chat, { audience: this.#audience, readers: this.#chatNote });
    this.element = gameLayout({
      heading: this.#heading,
      board: board.element,
      cards: this.#cards,
      controls: [this.#picker.typedEntry(), ...this.#controls.elements, chat.mark],
      rest: [this.#moves.element, chat.element, this.#studyLink],
    });
    this.element.classList.add("live");
    whenSignedIn(
      visit,
      () => import("./for_players.js"),
      (code) => {
        this.#forPlayers = code;
        chat.mark.before(code.seekersPanel(session, table, signal));
        this.#coach = new code.Coach(visit, table, () => this.#show());
        this.#moves.element.before(this.#coach.element, code.passwordHint(session, table, signal));
        this.#showPanel();
      },
    );

    table.changed.listen(() => this.#follow(), signal);
    session.affairs.changed.listen(() => this.#showPanel(), signal);
    table.refusals.listen((error) => this.#remarkOn(error), signal);
    // A player need not find the board before using the keys.
    const takeStrayKey = (/** @type {KeyboardEvent} */ event) => {
      const unclaimed = event.target instanceof Element && event.target.matches("body, main");
      if (unclaimed && table.seat && this.#state.status === "playing") this.#picker.press(event);
    };
    addEventListener("keydown", takeStrayKey, { signal });
    const ticker = setInterval(() => this.#tick(), tickMs);
    signal.addEventListener("abort", () => {
      clearInterval(ticker);
      clearTimeout(this.#remarkTimer);
    });
    this.#show();
  }

  get #view() {
    return presentView(this.#table, this.#state, this.#session.me?.name);
  }

  #follow() {
    const before = this.#state;
    const now = (this.#state = this.#table.state ?? before);
    if (now.seq !== before.seq) this.#remark = null;
    if (now.game !== before.game) this.#controls.dropQuestion();
    cueChanges(before, now, this.#table.seat);
    this.#show();
  }

  #tick() {
    const { seat, myTurn } = this.#table;
    const { cards, prompt } = this.#view;
    if (this.#state.clock?.running || prompt.countdown) this.#showPanel();
    const short = seat !== null && cards[seat].shortOfTime;
    if (short && !this.#warnedOfTime && myTurn) play("low_time");
    this.#warnedOfTime = short;
  }

  /** @param {string} point */
  #pick(point) {
    const table = this.#table;
    if (table.unconfirmedMove) return;
    this.#controls.dropQuestion();
    if (this.#state.expect?.step === "propose" && table.myTurn) table.toggleMark(point);
    else table.move(point);
  }

  /** @param {Button} button */
  async #act({ id, label, command }) {
    const [session, table] = [this.#session, this.#table];
    const { nextLevel } = this.#view;
    if (command) {
      table.send(command.type, command.fields);
    } else if (id === "take_seat") {
      if (await signIn(session, label)) table.takeSeat();
    } else if (id === "hint") {
      await this.#coach?.askForHint();
    } else if (id === "close_room") {
      if (await table.close()) go("/", "replace");
    } else if (id === "next_level" && nextLevel) {
      await this.#forPlayers?.playLevel(session, this.#state, nextLevel).catch((error) => this.#remarkOn(error));
    } else if (id === "tournament" && this.#state.tournament) {
      go(tournamentPath(this.#state.tournament.id));
    } else {
      go(id === "replay" && this.#state.game ? gamePath(this.#state.game) : "/");
    }
  }

  /** @param {unknown} error */
  #remarkOn(error) {
    const foulLines = error instanceof Refusal ? error.failure.foul?.lines : undefined;
    this.#remark = { text: describeError(error), foulLines };
    clearTimeout(this.#remarkTimer);
    this.#remarkTimer = window.setTimeout(() => {
      this.#remark = null;
      this.#show();
    }, remarkMs);
    this.#show();
  }

  #show() {
    this.#showBoard();
    this.#showPanel();
    const { size, rule, moves, rated, tournament, result } = this.#state;
    this.#moves.show(moves);
    this.#studyLink.hidden = !result && (rated || Boolean(tournament) || moves.length === 0);
    this.#studyLink.href = `/study?size=${size}&rule=${rule}&moves=${moves.join("")}`;
  }

  #showBoard() {
    const { moves, expect, forbidden, offer, result } = this.#state;
    const { unconfirmedMove, myTurn, marked } = this.#table;
    const sent = unconfirmedMove && myTurn && isPoint(unconfirmedMove) ? [unconfirmedMove] : [];
    const scene = {
      moves,
      forbidden,
      numbered: this.#preferences.move_numbers,
      signs: this.#coach?.signs,
      kept: offer?.ply,
      winningLine: result?.line,
      foulLines: this.#remark?.foulLines,
      region: expect?.step === "place" ? expect : undefined,
      tentative: [...(expect?.points ?? marked), ...sent],
      next: expect?.color ?? colorOfMove(moves.length),
    };
    const wantsPoint = !expect || ["place", "propose", "keep"].includes(expect.step);
    this.#picker.show(scene, {
      playable: myTurn && wantsPoint && !unconfirmedMove,
      marking: expect?.step === "propose",
      confirm: this.#preferences.confirm_moves,
    });
  }

  /** @param {Color} color @param {string} name */
  #nameOf(color, name) {
    const { room, [color]: sitter } = this.#state;
    return sitter && color !== this.#table.seat ? nameButton(this.#visit, sitter, room) : playerLink(name);
  }

  /** Declines the challenge in this room, or leads on to the next slow game that waits for us. */
  #spareButton() {
    const [{ affairs }, table, { room, turn_ms }] = [this.#session, this.#table, this.#state];
    if (affairs.challenges.has(room))
      return button(tr("Decline"), async () => (await table.send("decline")) && go("/"));
    const next = affairs.slowGames.find((game) => game.room !== room && game.your_turn);
    if (!turn_ms || !table.seat || table.myTurn || !next) return null;
    return h("a", { class: "button primary", href: roomPath(next.room) }, tr("Next game"));
  }

  #showPanel() {
    const [view, state, { seat, live }] = [this.#view, this.#state, this.#table];
    colors.forEach((color, index) => {
      const card = view.cards[color];
      this.#cards[index].show({ ...card, name: card.hasProfile ? this.#nameOf(color, card.name) : card.name });
    });
    const invites = view.prompt.invites || (state.status === "waiting" && state.invited && seat && live);
    const { previewed } = this.#picker;
    this.#controls.show(view, {
      hint: previewed && tr("Tap {} again to place the stone.", previewed),
      warning: this.#remark?.text,
      invitation: invites ? this.#forPlayers?.invitation(roomPath(state.room), this.#session.addresses) : undefined,
      spare: this.#spareButton(),
      advice: this.#coach?.advice,
      actionSlots: (state.rule === "renju" ? 5 : 4) + (seat && !state.rated && !state.tournament ? 1 : 0),
    });
    update(this.#heading, view.heading);
    update(this.#audience, state.spectators > 0 && trCount("{} watching", "{} watching", state.spectators));
    update(this.#chatNote, view.chatNote);
    setTitle(view.prompt.offer || view.prompt.heading, state.room);
  }
}
