/** @import { Visit } from "./page.js" */
import { Table } from "../core/table.js";
import { GameView } from "../room/game.js";
import { describeError } from "../text/errors.js";
import { tr } from "../text/translate.js";
import { placeholder } from "../ui/listing.js";
import { toast } from "../ui/messages.js";
import { missingPage } from "./missing.js";

/** @param {Visit} visit @param {string} code */
export function roomPage(visit, code) {
  const { session, root, signal } = visit;
  const table = new Table(session, code.toUpperCase(), signal);
  const entering = new AbortController();
  signal.addEventListener("abort", () => entering.abort());

  table.refusals.listen((error) => root.replaceChildren(placeholder(describeError(error))), entering.signal);
  table.changed.listen(() => {
    if (!table.state && !table.gone) return;
    entering.abort();
    if (table.state) {
      root.replaceChildren(new GameView(session, table, table.state, signal).element);
    } else {
      const advice = tr("A room closes some time after its game. Check the code, or ask for a new link.");
      missingPage(visit, describeError(table.gone), advice);
    }
  }, entering.signal);

  signal.addEventListener("abort", () => {
    const deserting = table.seat && table.state?.status === "playing";
    if (deserting && !location.pathname.toUpperCase().includes(table.room)) {
      toast(tr("The game goes on without you. Unless you return soon, your opponent can claim the win."));
    }
  });
}
