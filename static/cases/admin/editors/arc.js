/** The arc editor: stations in their order, whether they are dragged or moved by their buttons. */
import { on, one } from "../../../lobby/dom.js";
import { list, manageParts, originOf, partOf, parts } from "./parts.js";
import { form, noteChange } from "./sections.js";

const number = manageParts({
  question: "Der Teil wird mit seinem Erzählertext entfernt. Seine Saga bleibt erhalten.",
  removing(part) {
    const note = { type: "hidden", name: "removed", value: originOf(part) };
    form.append(Object.assign(document.createElement("input"), note));
  },
  changed() {
    for (const [index, part] of parts().entries())
      one("._reorder_", part).setAttribute("value", String(index + 1));
  },
});

function noteOrder() {
  number();
  noteChange();
}

list.addEventListener("end", noteOrder);
on("click", "[data-move]", (button) => {
  const part = partOf(button);
  if (button.dataset.move === "up") part.previousElementSibling?.before(part);
  else part.nextElementSibling?.after(part);
  noteOrder();
  button.focus();
});
