// The top of a tournament's page: what it is, how far it has come, and the viewer's part in it.

/** @import { Tournament } from "../core/protocol.js" */
/** @import { Feed } from "./feed.js" */
import { playerName } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { h, update } from "../ui/dom.js";
import { describeFormat, describeProgress, pointsText } from "./words.js";
import { yourPart } from "./your_part.js";

const tickMs = 1000;
/** A podium has room for a few who share a place. */
const maxOnPodium = 6;

/** A line that counts down by itself. @param {Feed} feed */
export function progressLine(feed) {
  const element = h("p", { class: "progress-line" });
  const show = () => {
    const [stage, next] = describeProgress(feed.tournament, Date.now());
    update(element, h("strong", {}, stage), next && " · ", h("span", {}, next));
  };
  const ticker = setInterval(show, tickMs);
  feed.signal.addEventListener("abort", () => clearInterval(ticker));
  feed.watch(show);
  return element;
}

/** @param {Feed} feed */
export function announcementLine(feed) {
  const element = h("div", { role: "status" });
  feed.watch(({ announcement }) =>
    update(element, announcement && h("p", { class: "announcement", dir: "auto" }, announcement)),
  );
  return element;
}

/** @param {Tournament} tournament */
export function podium({ status, rounds, standings, system }) {
  if (status !== "finished" || rounds.length === 0) return null;
  const best = standings.filter(({ rank }) => rank <= 3).slice(0, maxOnPodium);
  const steps = best.map(({ rank, name, points }) =>
    h(
      "li",
      {},
      h("span", { class: "medal", "data-rank": rank }, rank),
      h("bdi", {}, playerName(name)),
      system !== "knockout" && h("span", { class: "muted" }, pointsText(points)),
    ),
  );
  return h("ol", { class: "podium" }, ...steps);
}

/** @param {Feed} feed */
export function overviewPanel(feed) {
  const [words, winners] = [h("div"), h("div")];
  feed.watch((tournament) => {
    const organisers = tournament.organisers.map(({ name }) => playerName(name)).join(" · ");
    update(
      words,
      h("h1", { dir: "auto" }, tournament.name),
      h("p", { class: "note" }, describeFormat(tournament)),
      organisers && h("p", { class: "note" }, tr("Organised by {}", organisers)),
    );
    update(winners, podium(tournament));
  });
  const about = h("div", { class: "about" }, words, progressLine(feed), winners, announcementLine(feed));
  return h("section", { class: "panel overview" }, about, yourPart(feed));
}
