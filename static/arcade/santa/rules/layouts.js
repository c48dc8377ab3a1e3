/** The kinds of house. A run meets them in this order first, and shuffled after that. */

/**
 * @typedef {import("./roof.js").Plot} Plot
 * @typedef {object} Layout
 * @property {string} name
 * @property {number} half from the ridge to the eaves
 * @property {number} bends how often the lane leaves the ridge
 * @property {number} swing how far, at most
 * @property {(plot: Plot) => void} build obstacles first, since treats keep away from them
 */

/**
 * Bottles show the way.
 * @param {Plot} plot
 * @param {number[]} spots
 */
function trail({ lane, offer }, ...spots) {
  for (const s of spots) offer("bottle", lane(s), s);
}

/**
 * @param {Plot} plot
 * @param {import("./roof.js").Obstacle["kind"]} kind
 * @param {number} tries
 */
function scatter({ block, between, half }, kind, tries) {
  for (let done = 0; done < tries; done++) block(kind, between(-half, half), between(5, 43));
}

/**
 * A chimney as near to the lane as it may be, on the ridge's side, so that going straight will not do.
 * @param {Plot} plot
 * @param {number} s
 */
function corner({ block, lane, clearance }, s) {
  block("chimney", lane(s) - Math.sign(lane(s)) * (clearance + 0.62), s);
}

/**
 * A cookie that takes a step towards the eaves.
 * @param {Plot} plot
 * @param {number} s
 */
function dare({ offer, lane, half }, s) {
  offer("cookie", Math.sign(lane(s)) * Math.min(Math.abs(lane(s)) + 1.3, half - 1.1), s);
}

/** @type {Layout[]} */
export const LAYOUTS = [
  {
    name: "stroll",
    half: 4.6,
    bends: 2,
    swing: 1.5,
    build(plot) {
      const side = Math.sign(plot.lane(12));
      plot.block("chimney", -side * 3, 16);
      plot.block("aerial", side * 3.6, 20);
      plot.block("chimney", side * 2.2, 38);
      for (const s of [14, 18]) plot.offer("bottle", 0, s);
      trail(plot, 24, 28, 32, 36);
      plot.offer("cookie", plot.lane(42), 42);
    },
  },
  {
    name: "slalom",
    half: 4.6,
    bends: 3,
    swing: 1.7,
    build(plot) {
      for (const s of [8, 24, 40]) corner(plot, s);
      scatter(plot, "chimney", 8 * plot.hardness);
      trail(plot, 5, 8, 21, 27, 40, 43);
      dare(plot, 24);
    },
  },
  {
    name: "aerials",
    half: 4.6,
    bends: 2,
    swing: 2,
    build(plot) {
      corner(plot, 36);
      scatter(plot, "aerial", 12 + 14 * plot.hardness);
      trail(plot, 8, 12, 16, 32, 40);
      plot.offer("cookie", plot.lane(24), 24);
      dare(plot, 36);
    },
  },
  {
    name: "rink",
    half: 4.6,
    bends: 1,
    swing: 1.6,
    build(plot) {
      for (const s of [11, 31]) plot.freeze(plot.lane(s), s, 2 + plot.hardness, 4.5 + 2 * plot.hardness);
      corner(plot, 22);
      scatter(plot, "aerial", 1 + 5 * plot.hardness);
      trail(plot, 8, 14, 22, 28, 42);
      dare(plot, 11);
      dare(plot, 33);
    },
  },
  {
    name: "gates",
    half: 4.6,
    bends: 2,
    swing: 2.1,
    build(plot) {
      for (const s of plot.hardness < 0.4 ? [12, 36] : [12, 24, 36]) {
        for (let out = plot.clearance + 0.62; out < 7; out += 1.5) {
          plot.block("chimney", plot.lane(s) - out, s);
          plot.block("chimney", plot.lane(s) + out, s);
        }
      }
      trail(plot, 6, 9, 20, 28, 32);
      for (const s of [12, 36]) plot.offer("cookie", plot.lane(s), s);
    },
  },
  {
    name: "narrow",
    half: 2.7,
    bends: 3,
    swing: 0.8,
    build(plot) {
      if (plot.hardness > 0.3) corner(plot, 24);
      if (plot.hardness > 0.6) plot.freeze(0, 36, 1.5, 3.5);
      trail(plot, 4, 14, 18, 24, 30, 34);
      dare(plot, 8);
      dare(plot, 40);
    },
  },
  {
    name: "avalanche",
    half: 4.6,
    bends: 2,
    swing: 1.6,
    build(plot) {
      for (let s = 7; s < 43; s += 6 - 2 * plot.hardness) {
        const side = plot.between(-1, 1) < 0 ? -1 : 1;
        plot.block("snowball", plot.lane(s) + side * (plot.clearance + plot.between(0.6, 1.1)), s);
      }
      trail(plot, 8, 16, 24, 32, 40);
      plot.offer("cookie", plot.lane(12), 12);
      dare(plot, 36);
    },
  },
  {
    name: "eaves",
    half: 4.6,
    bends: 1,
    swing: 2.9,
    build(plot) {
      for (const s of [16, 20, 24, 28, 32]) corner(plot, s);
      plot.block("chimney", 0, 18);
      scatter(plot, "chimney", 3 + 8 * plot.hardness);
      trail(plot, 6, 10, 14, 36, 41);
      for (const s of [19, 24, 29]) dare(plot, s);
    },
  },
  {
    name: "jumble",
    half: 3.9,
    bends: 2,
    swing: 1.8,
    build(plot) {
      for (const s of [12, 36]) corner(plot, s);
      plot.freeze(0, 23, 1.6, 3);
      scatter(plot, "chimney", 3 + 8 * plot.hardness);
      scatter(plot, "aerial", 4);
      trail(plot, 7, 17, 21, 27, 31, 41);
      dare(plot, 12);
      dare(plot, 36);
    },
  },
];
