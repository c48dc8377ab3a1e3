/** The buttons of the city editor's 3D preview. three.js comes with the first one that is opened. */
import { one } from "../../../lobby/dom.js";

/**
 * @typedef {import("../../../3d/world/town.js").TownSpec} Town
 * @typedef {import("./plan_rows.js").Cell} Cell
 */

/** A browser has few WebGL contexts, so only one preview of a page is open. */
let closeOpen = () => {};

/** @param {HTMLElement} element */
export function offerModel(element) {
  const [view, opener, street] = [".plan-view", "[data-model]", "[data-street]"].map((part) =>
    one(part, element),
  );
  /** @type {[Town, Cell]} */
  let wanted;
  /** @type {ReturnType<typeof import("./plan_view.js").openView> | null} */
  let open = null;

  /** @param {boolean} isOpen */
  function mark(isOpen) {
    opener.ariaExpanded = String(isOpen);
    opener.textContent = isOpen ? "Schließen" : "3D-Vorschau zeigen";
    street.ariaPressed = "false";
    view.textContent = "";
  }

  function close(reason = "") {
    open?.dispose();
    open = null;
    mark(false);
    view.textContent = reason;
  }

  opener.onclick = async () => {
    if (opener.ariaExpanded === "true") return close();
    closeOpen();
    closeOpen = close;
    mark(true);
    try {
      const { openView } = await import("./plan_view.js");
      if (open || opener.ariaExpanded !== "true") return;
      open = openView(view, close);
      open.show(...wanted);
    } catch (error) {
      console.warn(error);
      close("Die Vorschau ließ sich nicht laden.");
    }
  };
  one("[data-turn]", element).onclick = () => open?.turn(Math.PI / 4);
  street.onclick = () => {
    street.ariaPressed = String(street.ariaPressed !== "true");
    open?.descend(street.ariaPressed === "true");
  };

  return {
    /** @param {[Town, Cell]} next the cell is where the view from the street stands */
    show(...next) {
      wanted = next;
      open?.show(...next);
    },
  };
}
