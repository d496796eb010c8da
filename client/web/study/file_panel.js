/** @import { StudyBoard } from "../core/protocol.js" */
/** @import { Visit } from "../pages/page.js" */
/** @import { Study } from "./study.js" */
import { choiceField, note, openDialog, showDialog } from "../forms/fields.js";
import { siteFor } from "../room/invitation.js";
import { ruleTitles } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { copyable } from "../ui/copying.js";
import { button, h, update } from "../ui/dom.js";
import { pickGame } from "./game_picker.js";
import { askForEmptyBoard, askForText, openFile, unsavedList } from "./opening.js";
import { exportDiagram, saveStudy } from "./saving.js";

/** @param {Study} study */
async function pickEncoding(study) {
  const titles = {
    gb18030: tr("Simplified Chinese"),
    big5: tr("Traditional Chinese"),
    shift_jis: tr("Japanese"),
    "euc-kr": tr("Korean"),
    "windows-1251": tr("Cyrillic"),
    "windows-1252": tr("Western European"),
    "windows-1250": tr("Central European"),
    "windows-1257": tr("Baltic"),
  };
  const { input, row } = choiceField(tr("Language"), titles, study.draft.opening.encoding ?? "");
  const rows = [note(tr("If names or comments look wrong, pick the language of the file.")), row];
  await showDialog(tr("Encoding"), { rows, action: tr("Open"), submit: () => study.recode(input.value) });
}

/** @param {Visit} visit @param {string} path */
function shareLink({ session }, path) {
  const said = h(
    "p",
    { class: "note", role: "status" },
    tr("It shows this position to anyone who can reach this server."),
  );
  const link = siteFor(session.addresses) + path;
  const { field, copy } = copyable(link, tr("Link"), tr("Copy"), (text) => update(said, text));
  const buttons = h(
    "div",
    { class: "buttons" },
    button(tr("Close"), () => dialog.close()),
    copy,
  );
  const dialog = openDialog(tr("Copy a link"), h("div", { class: "stack" }, field, said, buttons));
}

/** @param {Visit} visit @param {Study} study @param {(count: number) => void} countedUnsaved */
export function filePanel(visit, study, countedUnsaved) {
  const rule = choiceField(tr("Rule"), ruleTitles(), "");
  rule.input.addEventListener("change", () => study.edit({ kind: "rule", rule: rule.input.value }));
  const chooser = h("input", { type: "file", hidden: true, "aria-label": tr("Open a record") });
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) openFile(visit, chooser.files[0]);
    chooser.value = "";
  });
  const games = button(tr("Pick a game"), () => pickGame(study));
  const turning = h(
    "div",
    { class: "pairs", "data-repeats": true },
    button(tr("Rotate"), () => study.go(({ node, turned }) => ({ node, symmetry: turned }))),
    button(tr("Mirror"), () => study.go(({ node, mirrored }) => ({ node, symmetry: mirrored }))),
  );
  const files = h(
    "div",
    { class: "pairs" },
    button(tr("Open a record"), () => chooser.click()),
    button(tr("Save"), () => saveStudy(study), { class: "primary" }),
    button(tr("Paste"), () => askForText(visit)),
    button(tr("Empty board"), () => study.board && askForEmptyBoard(visit, study.board.position)),
    games,
    button(tr("Encoding"), () => pickEncoding(study), { disabled: !study.draft.opening.file_name }),
    button(tr("Export SVG"), () => exportDiagram(study, "svg")),
    button(tr("Export PNG"), () => exportDiagram(study, "png")),
    button(tr("Copy a link"), () => study.board && shareLink(visit, study.board.link)),
  );
  return {
    element: h(
      "div",
      { class: "stack" },
      unsavedList(study.draft.id, countedUnsaved),
      files,
      turning,
      rule.row,
      chooser,
    ),
    /** @param {StudyBoard} board */
    show(board) {
      rule.input.value = board.position.rule;
      games.disabled = board.games < 2;
    },
  };
}
