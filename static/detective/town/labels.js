/** Real buttons that float over the town's places, animals and things, for fingers, keys and screen readers alike. */

import { distance } from "../../3d/world/grid.js";
import { icon, make } from "../../common/elements.js";
import { all } from "../../lobby/dom.js";
import { Vector3 } from "../../vendor/three/three.js";
import { COLOURS } from "./layout.js";
import { OBJECT_SIZE, PROP_SIZE } from "./sites.js";

const CHECK = "m5 12.5 4.5 4.5L19 7.5";
export const LENS = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21";
const PIN = { width: 96, height: 76, altitude: 7.2 };

/**
 * @param {HTMLElement} element
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {import("./chapter.js").Plan} plan
 * @param {import("./layout.js").Layout} layout
 * @param {import("./stroll.js").Stroll} stroll
 * @param {(target: import("./layout.js").Target) => number} heightOf
 */
export function makeLabels(element, { camera }, plan, { sites }, stroll, heightOf) {
  const pins = sites.map((site, place) => {
    const { name, picture } = plan.places[place];
    const button = make(
      "button",
      "town-pin",
      Object.assign(new Image(), { src: picture, alt: "" }),
      make("span", "", name),
    );
    button.style.setProperty("--colour", COLOURS[place % COLOURS.length]);
    Object.assign(button, { ariaLabel: `Zum Ort ${name}`, onclick: () => stroll.sendTo(place) });
    return { site, place, button };
  });
  const spots = sites.flatMap((site) =>
    site.targets.map((target) => {
      const { animals } = plan.places[target.place];
      const animal = target.kind === "animal" ? animals[target.number] : null;
      const badge = animal
        ? make("span", "tag", make("bdi", "", animal.name), animal.isSuspect ? "" : " (Zeuge)")
        : make("span", "town-badge", icon(LENS, "open"), icon(CHECK, "done"));
      const button = make("button", `town-spot town-${target.kind}`, badge);
      if (animal) button.ariaLabel = `Mit ${animal.name} sprechen`;
      button.onclick = () => stroll.sendTo(target.place, target);
      // In a crowd, every other name hangs higher.
      button.classList.toggle("raised", animals.length > 1 && target.number % 2 === 1);
      return { target, animal, badge, button, height: animal ? heightOf(target) : PROP_SIZE };
    }),
  );
  /** @type {{target: {x: number, z: number, place: number}, button: HTMLElement, height: number}[]} */
  const exhibits = [];
  if (plan.storyObject) {
    const button = make("button", "town-spot");
    button.ariaLabel = `Was ist passiert? ${plan.storyObject.alt}`;
    button.dataset.retells = "";
    exhibits.push({ target: { ...sites[0].exhibit, place: 0 }, button, height: OBJECT_SIZE });
  }
  // The object comes first, so that it takes no tap from an animal beside it.
  const buttons = [...exhibits, ...spots, ...pins].map(({ button }) =>
    Object.assign(button, { hidden: true }),
  );
  element.append(make("div", "town-labels", ...buttons));
  const point = new Vector3();

  return {
    /** @param {import("./chapter.js").Progress} progress */
    mark({ searched, peeking, news }) {
      for (const { target, animal, badge, button } of spots) {
        const { place, number } = target;
        if (animal) {
          badge.classList.toggle("news", news.includes(animal.name));
        } else {
          const hint = peeking[place][number] ? ", da guckt etwas hervor" : "";
          button.ariaLabel = `${plan.places[place].props[number].label} durchsuchen${hint}`;
          button.classList.toggle("searched", searched[place][number]);
        }
      }
      for (const { place, button } of pins) {
        button.classList.toggle(
          "news",
          plan.places[place].animals.some(({ name }) => news.includes(name)),
        );
      }
    },
    update() {
      const { clientWidth: width, clientHeight: height } = element;
      /** @type {(at: import("../../3d/world/grid.js").Point, y: number) => {x: number, y: number, isSeen: boolean}} */
      const onScreen = (at, y) => {
        point.set(at.x, y, at.z).project(camera);
        return {
          x: ((point.x + 1) * width) / 2,
          y: ((1 - point.y) * height) / 2,
          isSeen: Math.abs(point.z) < 1 && Math.abs(point.x) < 1.05,
        };
      };
      // Pins keep below the page's header and its hint.
      const ceiling = Math.max(0, ...all(".top, #hint").map((part) => part.offsetTop + part.offsetHeight));
      const [near, atHand] = [stroll.near(), stroll.atHand()];
      for (const { target, button, height: tall } of [...exhibits, ...spots]) {
        const foot = target.place === near ? onScreen(target, 0) : null;
        button.hidden = !foot?.isSeen;
        if (!foot) continue;
        const size = foot.y - onScreen(target, tall).y;
        Object.assign(button.style, {
          left: `${foot.x}px`,
          top: `${foot.y}px`,
          height: `${size}px`,
          width: `${size * 0.8}px`,
        });
        button.classList.toggle("at-hand", target === atHand);
      }
      /** @type {{x: number, y: number}[]} */
      const taken = [];
      for (const { site, place, button } of [...pins].sort(
        (a, b) => distance(a.site, stroll.me) - distance(b.site, stroll.me),
      )) {
        const at = onScreen(site, PIN.altitude);
        at.x = Math.min(Math.max(at.x, PIN.width / 2), width - PIN.width / 2);
        at.y = Math.max(at.y, ceiling + PIN.height);
        const isCovered = taken.some(
          ({ x, y }) => Math.abs(x - at.x) < PIN.width && Math.abs(y - at.y) < PIN.height,
        );
        button.hidden = !at.isSeen || isCovered || place === near || stroll.inside() >= 0;
        if (button.hidden) continue;
        taken.push(at);
        Object.assign(button.style, { left: `${at.x}px`, top: `${at.y}px` });
      }
    },
  };
}
