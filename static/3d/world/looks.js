/** The colours, light and sight of every surface, time of day and weather. All scenes use these numbers. */
import { Color, Vector3 } from "../../vendor/three/three.js";

/**
 * @typedef {object} World as `cases.media.figures.specs.world` gives it
 * @property {string} surface
 * @property {string} daytime
 * @property {string} sky
 * @property {any[]} [buildings]
 * @property {any} [garage]
 *
 * @typedef {object} Fall what the air carries
 * @property {number} count
 * @property {string} colour
 * @property {number} size in metres
 * @property {[number, number]} speed sideways and down, in metres a second
 * @property {number} streak how many seconds of its way a grain is drawn out to
 * @property {number} gusts
 * @property {number} opacity
 *
 * @typedef {object} Weather
 * @property {[number, number]} [sight] where the haze begins and where it hides all
 * @property {string} [haze]
 * @property {number} [overcast]
 * @property {number} [gloom] the share of daylight that is left
 * @property {[string, number]} [cover] what settles on roofs and roads, and how thickly
 * @property {Fall} [fall]
 *
 * @typedef {ReturnType<typeof lookOf>} Look
 */

/** @type {Record<string, Record<"land" | "patch" | "road" | "rut" | "pavement" | "kerb" | "hills", string>>} */
const SURFACES = {
  asphalt: {
    land: "#86b86a",
    patch: "#76aa5e",
    road: "#596080",
    rut: "#525877",
    pavement: "#d9cdc0",
    kerb: "#f4ede2",
    hills: "#6f86b8",
  },
  sand: {
    land: "#f2cd82",
    patch: "#e8bc6c",
    road: "#d9a262",
    rut: "#c88f52",
    pavement: "#f7e2b4",
    kerb: "#b97d4b",
    hills: "#dd9660",
  },
  schnee: {
    land: "#f3f8ff",
    patch: "#dfeafb",
    road: "#bfd0ea",
    rut: "#a6badb",
    pavement: "#f3f8ff",
    kerb: "#ffffff",
    hills: "#b4c8ee",
  },
  gras: {
    land: "#6fbb55",
    patch: "#5ea94b",
    road: "#97cd62",
    rut: "#d6c184",
    pavement: "#dfcb9d",
    kerb: "#b59a62",
    hills: "#4f9a72",
  },
};

/**
 * `lamps` is how far windows and lanterns are lit; `sun` points at the light.
 * @type {Record<string, Record<"zenith" | "horizon" | "shade" | "light" | "cloud" | "disc", string> & {sun: number[], lamps: number}>}
 */
const DAYTIMES = {
  morgen: {
    zenith: "#79b4f0",
    horizon: "#ffdcc0",
    shade: "#c6bdd8",
    light: "#c9b08a",
    cloud: "#fff1e8",
    disc: "#fff3b8",
    sun: [0.8, 0.62, 0.45],
    lamps: 0.15,
  },
  tag: {
    zenith: "#3d9bf2",
    horizon: "#c9edff",
    shade: "#cfd0e4",
    light: "#b0aa92",
    cloud: "#ffffff",
    disc: "#fffbd6",
    sun: [0.45, 1, 0.6],
    lamps: 0,
  },
  abend: {
    zenith: "#5a48a8",
    horizon: "#ffab73",
    shade: "#b0a6cc",
    light: "#d2ac6a",
    cloud: "#ff9d9a",
    disc: "#ffe79a",
    sun: [-0.8, 0.58, 0.45],
    lamps: 0.85,
  },
  nacht: {
    zenith: "#0a1440",
    horizon: "#34468f",
    shade: "#868dc2",
    light: "#7884a8",
    cloud: "#46579f",
    disc: "#fff6d5",
    sun: [-0.45, 0.9, 0.6],
    lamps: 1,
  },
};

const SNOW = "#f6faff";

/** @type {Record<string, Weather>} */
const WEATHERS = {
  klar: {},
  sonne: {},
  feuerwerk: {},
  regen: {
    sight: [14, 95],
    haze: "#8494b4",
    overcast: 0.8,
    gloom: 0.74,
    cover: ["#44557c", 0.22],
    fall: {
      count: 2600,
      colour: "#dcecff",
      size: 0.022,
      speed: [2.5, 20],
      streak: 0.03,
      gusts: 0.2,
      opacity: 0.6,
    },
  },
  schneefall: {
    sight: [20, 105],
    haze: "#d9e3f4",
    overcast: 0.5,
    cover: [SNOW, 0.5],
    fall: {
      count: 1500,
      colour: "#ffffff",
      size: 0.075,
      speed: [0.5, 1.6],
      streak: 0,
      gusts: 0.6,
      opacity: 0.95,
    },
  },
  schneesturm: {
    sight: [10, 70],
    haze: "#c3d0e6",
    overcast: 0.85,
    cover: [SNOW, 0.75],
    fall: {
      count: 2400,
      colour: "#ffffff",
      size: 0.06,
      speed: [9, 4.5],
      streak: 0.012,
      gusts: 0.5,
      opacity: 0.9,
    },
  },
  blizzard: {
    sight: [7, 46],
    haze: "#dbe5f5",
    overcast: 1,
    cover: [SNOW, 0.95],
    fall: {
      count: 3600,
      colour: "#ffffff",
      size: 0.05,
      speed: [19, 3.5],
      streak: 0.02,
      gusts: 0.6,
      opacity: 0.85,
    },
  },
  sandsturm: {
    sight: [8, 56],
    haze: "#dda55a",
    overcast: 1,
    cover: ["#e3b166", 0.7],
    fall: {
      count: 3000,
      colour: "#ffe0a0",
      size: 0.026,
      speed: [17, 0.15],
      streak: 0.022,
      gusts: 0.8,
      opacity: 0.75,
    },
  },
  nebel: { sight: [5, 48], haze: "#d5dce6", overcast: 1 },
};

/** @param {World} world */
export function lookOf({ surface, daytime, sky }) {
  const [time, weather] = [DAYTIMES[daytime], WEATHERS[sky]];
  const overcast = weather.overcast ?? 0;
  const isNight = daytime === "nacht";
  const isSunny = sky === "sonne" && !isNight;
  // Haze has no light of its own: it takes the hour's.
  const haze = new Color(weather.haze ?? time.horizon).lerp(new Color(time.horizon), 0.22);
  haze.multiply(new Color(isNight ? "#7680ac" : daytime === "abend" ? "#d8bcc8" : "#ffffff"));
  const light = new Color(time.light).multiplyScalar(isSunny ? 1.3 : 1 - 0.6 * overcast);
  const shade = new Color(time.shade).add(new Color(time.light).multiplyScalar(0.25 * overcast));
  if (!isNight) shade.multiplyScalar(weather.gloom ?? 1);
  if (isSunny) light.multiply(new Color("#fff3d0"));
  if (sky === "sandsturm") for (const tone of [light, shade]) tone.multiply(new Color("#ffe6b8"));
  return {
    ground: SURFACES[surface],
    zenith: new Color(time.zenith).lerp(haze.clone().multiplyScalar(0.75), overcast),
    horizon: new Color(time.horizon).lerp(haze, Math.min(1, overcast * 1.5)),
    cloud: new Color(time.cloud).lerp(haze, overcast),
    disc: new Color(time.disc),
    sun: new Vector3().fromArray(time.sun).normalize(),
    lamps: Math.max(time.lamps, overcast * 0.6),
    sight: weather.sight ?? [38, 125],
    cover: weather.cover ?? [SNOW, 0],
    isSnowy: weather.cover ? weather.cover[0] === SNOW : surface === "schnee",
    fall: weather.fall,
    shade,
    light,
    overcast,
    isNight,
    isSunny,
  };
}
