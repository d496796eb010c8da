import type { Session } from "../core/session.js";

/** What a page is given. It draws into `root`, and stops all that it does when `signal` is aborted. */
export type Visit = { session: Session; root: HTMLElement; signal: AbortSignal };
