// What is said first on each connection, to find out who we are.

/** @import { Keyring } from "./keyring.js" */
/** @import { Link } from "./link.js" */
/** @import { Welcome } from "./protocol.js" */
import { asPlayer, request } from "./http.js";
import { freshToken } from "./keyring.js";
import { codeOf } from "./refusal.js";
import { recall, remember } from "./tab_memory.js";

export const protocol = 1;

/** The desktop opens the pages of moderators and organisers signed in. */
const takesTickets = () => /^\/(moderate$|tournaments$|t\/)/.test(location.pathname);

/** Moves a ticket from the address into the tab's memory, with the token that it is to make good. */
export function takeTicket() {
  const ticket = takesTickets() && new URLSearchParams(location.hash.slice(1)).get("ticket");
  if (!ticket) return;
  history.replaceState(null, "", location.pathname + location.search);
  remember("ticket", [ticket, freshToken()]);
}

/** The fields of the `hello` that this page has yet to send, or null. */
export function heldTicket() {
  const [ticket, new_token] = recall("ticket", ["", ""]);
  return ticket && takesTickets() ? { protocol, ticket, new_token } : null;
}

export const dropTicket = () => remember("ticket", null);

/** @param {unknown} error */
const refusesToken = (error) => codeOf(error) === "bad_credentials" || codeOf(error) === "banned";

/** Finishes each sign-out that the server has not confirmed. @param {Link["ask"]} ask @param {Keyring} keyring */
export async function revokeOldTokens(ask, keyring) {
  for (const token of keyring.toRevoke) {
    try {
      await ask("hello", { protocol, token });
      await ask("sign_out");
    } catch (error) {
      if (!refusesToken(error)) throw error;
    }
    keyring.revoked(token);
  }
}

/**
 * Signs in with the first token that the server takes. A banned one is kept for the day when the ban is lifted.
 * @param {Link["ask"]} ask @param {Keyring} keyring @param {(why: unknown) => void} refused
 */
export async function resume(ask, keyring, refused) {
  for (const token of keyring.candidates) {
    try {
      const me = await ask("hello", { protocol, token });
      // Another tab may have signed out meanwhile, and this one is about to hear of it.
      if (keyring.candidates.includes(token)) keyring.use(token);
      return me;
    } catch (error) {
      if (!refusesToken(error)) throw error;
      // A token that was only offered never had a name to lose.
      if (!keyring.held.includes(token)) continue;
      if (codeOf(error) === "bad_credentials") keyring.forget(token);
      refused(error);
    }
  }
  return null;
}

/**
 * The token of an earlier name whose ban has been lifted. It waits while the present name has a game to finish.
 * @param {Welcome} me @param {Keyring} keyring
 */
export async function unbannedToken(me, keyring) {
  if (me.rooms.length > 0 || !keyring.held.includes(me.token)) return null;
  for (const token of keyring.held.slice(0, keyring.held.indexOf(me.token))) {
    // By HTTP, since a connection is one player's.
    const { status } = await request("/api/rooms?limit=1", asPlayer(token));
    if (status === 200) return token;
  }
  return null;
}
