// Signing in by a ticket from the desktop or the terminal.

/** @import { Welcome } from "../core/protocol.js" */
/** @import { Visit } from "./page.js" */
import { dropTicket, heldTicket } from "../core/greeting.js";
import { openSocket, patienceMs } from "../core/link.js";
import { Refusal, isOutage } from "../core/refusal.js";
import { taskForm } from "../forms/fields.js";
import { describeError } from "../text/errors.js";
import { tr } from "../text/translate.js";
import { button, h } from "../ui/dom.js";
import { address, go } from "../ui/navigation.js";

/**
 * On a connection of its own, since the page's may be another player's. After a lost reply it can be sent again.
 * @returns {Promise<Welcome>}
 */
async function redeem() {
  const socket = openSocket();
  const hello = JSON.stringify({ type: "hello", ...heldTicket() });
  try {
    return await new Promise((resolve, reject) => {
      const giveUp = () => reject(new Refusal({ code: "unanswered", message: "" }));
      setTimeout(giveUp, patienceMs);
      socket.onclose = giveUp;
      socket.onopen = () => socket.send(hello);
      socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.type === "ok") resolve(message);
        else if (message.type === "error") reject(new Refusal(message));
      };
    });
  } finally {
    socket.close();
  }
}

function goOn() {
  dropTicket();
  go(address(), "replace");
}

/** Stands in for a page while it has a ticket. @param {Visit} visit */
export function ticketPage({ session, tables, root, signal }) {
  /** @param {string} title @param {HTMLElement} content */
  const show = (title, content) =>
    root.replaceChildren(h("section", { class: "panel narrow stack" }, h("h1", {}, title), content));

  /** @param {Welcome} holder */
  function become({ token }) {
    session.adopt(token);
    dropTicket();
    session.whenOnline(goOn, signal);
  }

  /** @param {Welcome} holder */
  function decline({ token }) {
    session.discard(token);
    goOn();
  }

  /** @param {Welcome} holder @param {Welcome} me */
  function askToSwitch(holder, me) {
    const rows = [
      h(
        "p",
        {},
        tr(
          "This browser is signed in as {0}. It keeps that name, which returns when you sign out of {1}.",
          me.name,
          holder.name,
        ),
      ),
      tables.running.length > 0 && h("p", { class: "warning" }, tr("You are in the middle of a game.")),
    ];
    const cancel = button(tr("Cancel"), () => decline(holder));
    show(
      tr("Sign in as {}?", holder.name),
      taskForm({ rows, action: tr("Sign in"), submit: () => become(holder) }, cancel),
    );
  }

  async function useTicket() {
    try {
      const holder = await redeem();
      if (signal.aborted) return;
      if (!session.me) become(holder);
      else if (session.me.player === holder.player) decline(holder);
      else askToSwitch(holder, session.me);
    } catch (error) {
      if (signal.aborted) return;
      if (!isOutage(error)) dropTicket();
      const onward = button(isOutage(error) ? tr("Try again") : tr("Continue"), () => go(address(), "replace"), {
        class: "primary",
      });
      show(describeError(error), onward);
    }
  }

  // Only the first greeting shows whether this browser has a name.
  let begun = false;
  const begin = () => {
    if (begun || session.status === "connecting" || session.status === "offline") return;
    begun = true;
    useTicket();
  };
  session.changed.listen(begin, signal);
  begin();
}
