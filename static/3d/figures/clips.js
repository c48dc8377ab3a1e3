/** Picks an uploaded model's animation clip for each motion, by the clips' names. */

const REST_POSE = /rest ?pose|bind ?pose|\b[at] ?pose|^rest$/;
const DEFEAT = [
  /knock(ed)? ?(down|out)/,
  /\b(death|dead|die|dying|defeat|faint|lose)/,
  /\bfall/,
  /catching breath/,
  /sleep/,
];
/** The first pattern that a clip matches wins. @type {Record<string, RegExp[]>} */
const MOTIONS = {
  walk: [/^walk(ing)?$/, /walk/, /\b(run|jog)/],
  run: [/^run(ning)?$/, /\b(run|jog|gallop)/, /sprint/, /walk/],
  windup: [/wind ?up|charge/, /block|guard|stance/],
  strike: [/punch|attack|strike|slash|\bjab|\bhook|uppercut/, /kick|combo/],
  cast: [/cast|spell|magic|\bmage/, /throw|shoot/, /punch|attack/],
  roll: [/\broll/, /dodge|flip/],
  hurt: [/\bhit|hurt|stagger|damage/],
  fall: DEFEAT,
  cheer: [/cheer|victory|celebrat|\bwin(ner)?\b/, /danc|groove/, /jump/],
  sit: [/\b(sit|seated|driv)/],
};
const PASTIME =
  /danc|groove|stretch|drink|mirror|wave|waving|look|talk|chat|yawn|scratch|think|clap|\beat|\bstand/;
const NOT_STANDING = [
  ...["run", "windup", "strike", "cast", "roll", "hurt", "fall", "sit"].flatMap((motion) => MOTIONS[motion]),
  /jump|fight|box|swim|climb|crawl/,
];

/** "Armature|Knock_Down" and "knockDown" are both "… knock down". @param {string} name */
const words = (name) =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .replace(/^armature /, "")
    .trim();

/**
 * Real idles; else what one does while standing; else the only clip; else the rest pose. Never a blow or a sprint.
 * @param {string[]} names
 */
export function idleClips(names) {
  const still = names.filter((name) => REST_POSE.test(words(name)));
  const moving = names.filter((name) => !still.includes(name));
  const standing = moving.filter((name) => !NOT_STANDING.some((pattern) => pattern.test(words(name))));
  const tiers = [
    standing.filter((name) => /idle|\brest/.test(words(name))),
    standing.filter((name) => PASTIME.test(words(name))),
    moving.length === 1 ? standing : standing.filter((name) => /base ?layer/.test(words(name))),
    still,
  ];
  return tiers.find((tier) => tier.length) ?? [];
}

/** @param {string[]} names @param {string} motion */
export function clipFor(names, motion) {
  for (const pattern of MOTIONS[motion] ?? []) {
    const found = names.find((name) => pattern.test(words(name)));
    if (found) return found;
  }
  return undefined;
}
