/** @import { Session } from "../core/session.js" */
import { describeError } from "../text/errors.js";
import { tr } from "../text/translate.js";
import { h } from "./dom.js";
import { toast } from "./messages.js";

/** Safari reads the file only once its question about the download is answered. */
const downloadMs = 60_000;

/** @param {BlobPart[]} parts @param {string} fileName */
export function saveFile(parts, fileName) {
  const file = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  h("a", { href: file, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(file), downloadMs);
}

/**
 * Saves a file of the API. A browser would follow the link without our token.
 * @param {Session} session @param {string} title @param {string} path @param {string} fileName
 */
export function downloadLink(session, title, path, fileName) {
  const link = h("a", { class: "button", href: path }, title);
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    try {
      const text = await session.download(path);
      // Only a file of games can be empty.
      if (text) saveFile([text], fileName);
      else toast(tr("No game has been finished yet."));
    } catch (error) {
      toast(describeError(error));
    }
  });
  return link;
}
