/** @import { Child } from "../../ui/dom.js" */
import { openDialog } from "../../forms/fields.js";
import { describeError } from "../../text/errors.js";
import { tr } from "../../text/translate.js";
import { button, h } from "../../ui/dom.js";

/** A dialog of things to do, each at one press. */
export class Menu {
  #body = h("div", { class: "stack choices" });
  #problem = h("p", { class: "warning", role: "alert" });
  #busy = false;

  /** @param {string} title */
  constructor(title) {
    const close = h(
      "div",
      { class: "buttons" },
      button(tr("Close"), () => this.dialog.close()),
    );
    this.dialog = openDialog(title, h("div", { class: "stack" }, this.#body, this.#problem, close));
  }

  /** @param {Child[]} rows */
  fill(...rows) {
    this.#body.append(...h("div", {}, ...rows).childNodes);
  }

  /**
   * Closes the menu once the task is done, and otherwise shows why not.
   * @param {Child} label @param {() => Promise<unknown>} task
   */
  doing(label, task, look = "") {
    const run = async () => {
      if (this.#busy) return;
      this.#busy = true;
      try {
        await task();
        this.dialog.close();
      } catch (error) {
        this.#problem.textContent = describeError(error);
      }
      this.#busy = false;
    };
    return button(label, run, { class: look });
  }

  /** Gives way to another dialog. @param {string} label @param {() => unknown} open */
  leadingTo(label, open) {
    return button(label, () => {
      this.dialog.close();
      open();
    });
  }
}
