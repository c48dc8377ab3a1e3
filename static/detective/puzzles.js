/** Three small puzzles. Each is pieces to tap in the right order, and each can be skipped. */
import { chirp } from "../cases/music/cues.js";
import { read } from "./read_aloud.js";

/**
 * @typedef {{face: Node | string, label: string, adds: string}} Piece
 * @typedef {{title: string, task: string, key?: string, pieces: Piece[]}} Puzzle
 */

const PRINTS = 5;
const SOLVED_MS = 700;

/**
 * @template T
 * @param {T[]} items
 */
function shuffled(items) {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  const result = keyed.sort((one, other) => one.key - other.key).map(({ item }) => item);
  return result.every((item, index) => item === items[index]) ? result.reverse() : result;
}

/** @param {string} text */
const written = (text) => ({ face: text, label: text, adds: text });

/** @type {Record<string, () => Puzzle>} */
const PUZZLES = {
  note() {
    const [sentence] = shuffled([
      "Schau| doch| mal| darunter!",
      "Ganz| unten| liegt| etwas.",
      "Wer| sucht,| der| findet.",
    ]);
    return {
      title: "Ein zerrissener Zettel",
      task: "Tippe die Schnipsel der Reihe nach an.",
      pieces: sentence.split("|").map(written),
    };
  },
  prints() {
    const pieces = Array.from({ length: PRINTS }, (_, index) => {
      const face = new Image(22 + index * 9, 22 + index * 9);
      Object.assign(face, { src: new URL("paw.svg", import.meta.url).href, alt: "" });
      return { face, label: `Abdruck in Größe ${index + 1}`, adds: "• " };
    });
    return { title: "Fußspuren", task: "Folge der Spur: vom kleinsten Abdruck zum größten.", pieces };
  },
  cipher() {
    const letters = [...shuffled(["LUPE", "SPUR", "FUND", "KISTE", "PFOTE", "GEHEIM"])[0]];
    const alphabet = shuffled([...new Set(letters)]);
    const code = letters.map((letter) => alphabet.indexOf(letter) + 1).join(" – ");
    const key = alphabet.map((letter, index) => `${index + 1}=${letter}`).join(" ");
    return { title: "Geheimschrift", task: `Was heißt ${code}?`, key, pieces: letters.map(written) };
  },
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/**
 * @param {string} kind
 * @returns {Promise<void>} once it is solved or skipped
 */
export function pose(kind) {
  const { title, task, key = "", pieces } = PUZZLES[kind]();
  const [progress, skip] = [make("output", ""), make("button", "button quiet", "Überspringen")];
  const remark = Object.assign(make("p", "remark"), { role: "status" });
  let done = 0;
  const buttons = shuffled(pieces).map((piece) => {
    const button = make("button", "", piece.face);
    button.ariaLabel = piece.label.trim();
    button.onclick = () => {
      const fits = piece.label === pieces[done].label;
      chirp(fits ? "step" : "nothing");
      // The sound alone says nothing to a muted phone.
      remark.textContent = fits ? "" : "Das passt noch nicht.";
      if (!fits) return;
      button.disabled = true;
      buttons.find((other) => !other.disabled)?.focus();
      progress.append(piece.adds);
      if (++done === pieces.length) setTimeout(() => dialog.close(), SOLVED_MS);
    };
    return button;
  });
  const parts = [
    make("h2", "", make("small", "", "Hier ist etwas versteckt!"), title),
    make("p", "", task),
    make("p", "key", key),
    make("div", "pieces", ...buttons),
  ];
  const dialog = make("dialog", "sheet puzzle", make("div", "panel", ...parts, progress, remark, skip));
  dialog.ariaLabel = title;
  skip.onclick = () => dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  read(parts[1]);
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve();
    };
  });
}
