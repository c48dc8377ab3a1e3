/** How a built-in animal moves: a pose for each moment of each motion. Angles are radians, lengths portrait units. */

/** @typedef {[forward: number, out: number, elbow: number, inward: number]} Arm */
/** @typedef {typeof REST} Pose */
/** @typedef {{left: Arm, right: Arm, hasProp: boolean, bottom: number}} Manner */
/** @typedef {(seconds: number, manner: Manner) => Partial<Pose>} Move */

const { sin, cos, abs, min, max, PI } = Math;

/** @type {Record<string, Arm>} */
export const ARMS = {
  hanging: [0.05, 0.42, 0.3, 0.3],
  hip: [0, 1.05, 1.7, 1.35],
  resting: [0.45, 0.55, 1.35, 0.95],
  waving: [0.2, 1.05, 1.3, -0.9],
  holding: [0.1, 0.42, 1.3, -0.85],
};

export const REST = {
  lift: 0,
  ahead: 0,
  tumble: 0,
  sway: 0,
  stretch: 0,
  lean: 0,
  twist: 0,
  nod: -0.13,
  turn: 0,
  tilt: 0,
  ears: 0,
  wag: 0,
  legL: 0,
  legR: 0,
  left: ARMS.hanging,
  right: ARMS.hanging,
};

/** From 0 to 1 between two moments. @param {number} t @param {number} from @param {number} to */
function ease(t, from, to) {
  const share = min(max((t - from) / (to - from), 0), 1);
  return share * share * (3 - 2 * share);
}

/** Up, held, and down again. @param {number} t @param {number} from @param {number} to */
const spell = (t, from, to) => ease(t, from, from + 0.5) - ease(t, to - 0.5, to);

/** @param {Arm} from @param {Arm} to @param {number} share */
export const mix = (from, to, share) =>
  /** @type {Arm} */ (from.map((angle, i) => angle + (to[i] - angle) * share));

/** @type {Move} */
const breathe = (t, { left, right }) => ({
  left,
  right,
  stretch: 0.014 * sin(t * 2.2),
  tilt: 0.04 * sin(t * 0.9),
  wag: 0.22 * sin(t * 1.7),
  ears: 0.04 * sin(t * 2.2 - 1),
});

/** What an animal does while it stands. Each comes back to its portrait's stance. @type {Move[]} */
export const IDLES = [
  (t, manner) => {
    const turn = 0.65 * (spell(t % 7, 1.5, 3.4) - spell(t % 7, 3.2, 5.2));
    return { ...breathe(t, manner), turn, twist: turn * 0.3 };
  },
  (t, manner) => {
    const far = spell(t % 8, 0.6, 3.4);
    /** @type {Arm} */
    const up = [0.2, 2.15, 0.3, -1];
    const arms = { left: mix(manner.left, up, far), right: mix(manner.right, up, far) };
    return {
      ...breathe(t, manner),
      ...arms,
      stretch: 0.06 * far,
      nod: -0.13 - 0.25 * far,
      sway: 0.1 * far * sin(t * 2.4),
    };
  },
  (t, manner) => {
    const [far, beat] = [spell(t % 7, 0.4, 4.6), sin(t * 6)];
    return {
      ...breathe(t, manner),
      sway: 0.08 * far * beat,
      tilt: -0.14 * far * beat,
      lift: 5 * far * abs(beat),
      wag: 0.5 * far * beat,
      left: mix(manner.left, [0.5 + 0.4 * beat, 0.6, 1.4, 0], far),
      right: mix(manner.right, [0.5 - 0.4 * beat, 0.6, 1.4, 0], far),
    };
  },
  (t, manner) => {
    const far = spell(t % 7, 0.5, 4);
    if (!manner.hasProp) {
      const right = mix(manner.right, [0.2, 1.45, 1 + 0.45 * sin(t * 9), -1.3], far);
      return { ...breathe(t, manner), right, tilt: -0.12 * far };
    }
    const left = mix(manner.left, [1.25, 0.1, 0.5, 0.1], far);
    return { ...breathe(t, manner), left, lean: 0.22 * far, twist: 0.35 * far * sin(t * 1.6) };
  },
];

/** @param {number} pace steps, in radians a second @param {number} vigour @returns {Move} */
const gait = (pace, vigour) => (t, manner) => {
  const step = sin(t * pace);
  /** @param {number} way @returns {Arm} */
  const arm = (way) => [way * step * 0.8 * vigour, 0.5, 0.2 + 1.1 * vigour * vigour, 0.1];
  return {
    legL: step * 1.05 * vigour,
    legR: -step * 1.05 * vigour,
    left: manner.hasProp ? mix(manner.left, arm(-1), 0.4) : arm(-1),
    right: arm(1),
    lift: (16 * abs(cos(t * pace)) - 5) * vigour * vigour,
    lean: 0.32 * vigour * vigour,
    nod: -0.13 - 0.2 * vigour * vigour,
    twist: 0.16 * step * vigour,
    sway: 0.045 * step,
    ears: 0.14 * vigour * sin(2 * t * pace - 1),
    wag: 0.35 * step,
  };
};

/** @type {Arm} */
const GUARD = [0.6, 0.5, 1.5, 0.3];

/** `seconds` is the length of a motion that does not repeat. @type {Record<string, {move: Move, face?: string, seconds?: number}>} */
export const MOTIONS = {
  walk: { move: gait(9, 0.62) },
  run: { move: gait(14, 1) },
  windup: {
    face: "angry",
    move: (t) => ({
      left: GUARD,
      right: mix(GUARD, [-0.9, 1.5, 1.3, -0.8], ease(t, 0, 0.35)),
      twist: -0.7 * ease(t, 0, 0.5),
      turn: 0.55 * ease(t, 0, 0.5),
      lean: -0.16,
      stretch: -0.06,
      sway: 0.012 * sin(t * 45),
      ears: 0.3,
    }),
  },
  strike: {
    face: "angry",
    seconds: 0.42,
    move(t) {
      const hit = ease(t, 0.02, 0.12) - ease(t, 0.24, 0.42);
      const right = mix(GUARD, [1.5, 0.45, 0.05, 0], hit);
      return {
        left: GUARD,
        right,
        twist: 0.85 * hit - 0.1,
        turn: -0.6 * hit,
        lean: 0.25 * hit,
        ahead: 34 * hit,
        legL: -0.5 * hit,
        legR: 0.5 * hit,
      };
    },
  },
  cast: {
    face: "angry",
    seconds: 0.5,
    move(t) {
      const [raise, fling] = [ease(t, 0, 0.1) - ease(t, 0.1, 0.2), ease(t, 0.1, 0.2) - ease(t, 0.32, 0.5)];
      const left = mix(mix(GUARD, [0.2, 2, 0.6, -0.8], raise), [1.5, 0.35, 0.15, 0], fling);
      return {
        left,
        right: [-0.4, 0.8, 0.6, 0],
        twist: 0.3 * raise - 0.6 * fling,
        turn: 0.4 * fling,
        lean: 0.2 * (fling - raise),
        lift: 10 * raise,
      };
    },
  },
  roll: {
    face: "blink",
    seconds: 0.45,
    move(t) {
      const tuck = ease(t, 0, 0.08) - ease(t, 0.36, 0.45);
      const tumble = 2 * PI * min(t / 0.42, 1);
      return {
        tumble,
        left: GUARD,
        right: GUARD,
        stretch: -0.36 * tuck,
        lean: 0.6 * tuck,
        nod: 0.6 * tuck,
        legL: 1.3 * tuck,
        legR: 1.3 * tuck,
        lift: 64 * sin(min(tumble * 0.62, PI)) ** 2 - 24 * tuck,
      };
    },
  },
  hurt: {
    face: "out",
    move: (t) => ({
      lean: -0.25,
      sway: 0.12 * sin(t * 9),
      tilt: 0.22 * cos(t * 9),
      left: [0.3, 1.2, 0.5, 0],
      right: [0.3, 1.2, 0.5, 0],
      ears: 0.4,
    }),
  },
  fall: {
    face: "out",
    move(t) {
      const down = min(t / 0.85, 1) ** 2;
      const bounce = t > 0.85 ? abs(sin((t - 0.85) * 11)) * Math.exp((0.85 - t) * 6) : 0;
      const angle = (down * PI) / 2;
      /** @type {Arm} */
      const arm = [(1 - down) * sin(t * 16), 1.35, 0.3, -0.5];
      return {
        tumble: -angle,
        lift: 16 * bounce - 64 * (1 - cos(angle)),
        ahead: -70 * sin(angle),
        left: arm,
        right: arm,
        legL: 0.5 * down + bounce,
        legR: 0.2 * down + bounce,
        turn: 0.4 * ease(t, 0.9, 1.4),
        nod: 0.1,
        ears: 0.4,
      };
    },
  },
  cheer: {
    face: "happy",
    move(t) {
      const hop = abs(sin(t * 5));
      /** @type {Arm} */
      const arm = [0.25, 1.75 + 0.45 * hop, 0.7 - 0.5 * hop, -1.2];
      return {
        lift: 44 * hop,
        stretch: 0.12 * hop - 0.07,
        left: arm,
        right: arm,
        nod: -0.2,
        tilt: 0.12 * sin(t * 5),
        legL: 0.4 * hop,
        legR: -0.4 * hop,
        ears: 0.25 * cos(t * 10),
        wag: 0.6 * sin(t * 10),
      };
    },
  },
  sit: {
    move: (t, { bottom, hasProp }) => ({
      lift: -bottom,
      legL: 1.45,
      legR: 1.45,
      left: hasProp ? [0.3, 0.35, 1.2, -0.7] : [0.9, 0.3, 0.5, 0.3],
      right: [0.9, 0.3, 0.5, 0.3],
      tilt: 0.04 * sin(t * 1.3),
      ears: 0.05 * sin(t * 11),
    }),
  },
};
