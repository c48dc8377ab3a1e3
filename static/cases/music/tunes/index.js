/** The built-in music by name. cases/staging/tunes.py offers it to curators, and must know its lengths. */
import { chase, fight, jazz, schleichen, spieluhr } from "./loops.js";
import { court, gift, newplayer, transformation, winner } from "./moments.js";
import { arc, credits, prologue, saga, title } from "./titles.js";

/** @type {Record<string, import("../notation.js").Tune>} */
export const TUNES = {
  title,
  prologue,
  saga,
  arc,
  newplayer,
  transformation,
  court,
  chase,
  fight,
  winner,
  gift,
  credits,
  schleichen,
  jazz,
  spieluhr,
};
