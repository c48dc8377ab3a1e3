/** Names the sprites in art/sprites.svg, and says where each one lies. */

/** The sheet is rasterised at twice its size, so that turned and squashed sprites stay sharp. */
export const DETAIL = 2;

/** Left, top, width, height, and the point within it that is placed. */
const FRAMES = {
  head: [0, 0, 48, 48, 24, 42],
  blink: [48, 0, 48, 48, 24, 42],
  happy: [96, 0, 48, 48, 24, 42],
  trunk: [144, 0, 32, 32, 16, 24],
  leg: [176, 0, 24, 24, 12, 6],
  arm: [200, 0, 24, 24, 12, 6],
  flame: [224, 0, 24, 32, 12, 2],
  emitter: [256, 0, 32, 24, 16, 3],
  spark: [288, 0, 16, 16, 8, 8],
  glow: [304, 0, 48, 48, 24, 24],
  beam: [354, 4, 24, 16, 12, 0],
  nut: [382, 0, 16, 16, 8, 8],
  ring: [400, 0, 48, 48, 24, 24],
  car: [448, 0, 64, 32, 32, 16],
  drone0: [0, 48, 72, 56, 36, 28],
  drone1: [72, 48, 72, 56, 36, 28],
  turret: [148, 48, 68, 50, 32, 48],
  shot: [220, 48, 48, 32, 28, 16],
  cell: [312, 48, 48, 56, 24, 28],
  thrust: [360, 48, 64, 64, 32, 32],
  shield: [424, 48, 64, 64, 32, 32],
  portal: [0, 112, 112, 128, 56, 124],
  swirl: [112, 112, 96, 96, 48, 48],
  post: [208, 112, 56, 96, 28, 92],
  postLit: [264, 112, 56, 96, 28, 92],
  lift: [324, 113, 128, 46, 64, 3],
  crumble: [320, 161, 88, 32, 44, 3],
  spring: [456, 113, 56, 30, 28, 27],
  bubble: [408, 161, 88, 88, 44, 43],
};
/** @typedef {keyof typeof FRAMES} Frame */

export const COLOURS = {
  cyan: 0x3df2ff,
  lime: 0xb6ff5c,
  gold: 0xffd84a,
  red: 0xff2d55,
  pink: 0xff7ad9,
  orange: 0xff9a3d,
  dust: 0xc5bdf2,
};

export const DEPTH = { backdrop: 0, decor: 1, props: 2, ground: 3, actors: 4, robot: 5, effects: 6 };

/** @param {Phaser.Textures.Texture} sheet */
export function cutFrames(sheet) {
  for (const [name, measures] of Object.entries(FRAMES)) {
    const [left, top, width, height, x, y] = measures.map((measure) => measure * DETAIL);
    const pivot = { customPivot: true, pivotX: x / width, pivotY: y / height };
    Object.assign(sheet.add(name, 0, left, top, width, height) ?? {}, pivot);
  }
}

/** @param {Phaser.Scene} scene @param {Frame} frame @param {{x: number, y: number}} place */
export function sprite(scene, frame, { x, y }, depth = DEPTH.actors) {
  return scale(scene.add.image(x, y, "sprites", frame).setDepth(depth), 1);
}

/** @param {Phaser.GameObjects.Image} image @param {number} x */
export function scale(image, x, y = x) {
  return image.setScale(x / DETAIL, y / DETAIL);
}
