/** Plays a game's music a little ahead of the clock. After a pause or a stall it goes on where it was. */
import { audibleOutput } from "../../common/audio.js";

const AHEAD_SECONDS = 0.3;
const LEAD_SECONDS = 0.03;

export class Sequencer {
  #position = 0;
  #nextAt = 0;
  /** @type {GainNode | null} */
  #fader = null;

  /**
   * Call it in every frame for as long as the music should go on.
   * @param {(out: import("../../common/audio.js").Outlet, position: number, when: number) => number} play
   *   schedules one step, and returns the seconds until the next
   */
  playOn(play) {
    const out = audibleOutput();
    if (!out) return;
    const { context } = out;
    if (this.#fader?.context !== context) {
      this.#fader = new GainNode(context);
      this.#fader.connect(out.destination);
      this.#nextAt = 0;
    }
    if (this.#nextAt <= context.currentTime) this.#nextAt = context.currentTime + LEAD_SECONDS;
    while (this.#nextAt < context.currentTime + AHEAD_SECONDS) {
      this.#nextAt += play({ context, destination: this.#fader }, this.#position++, this.#nextAt);
    }
  }

  /** Silences the notes that are already on their way, too. */
  stop() {
    this.#fader?.gain.setTargetAtTime(0, this.#fader.context.currentTime, 0.03);
    this.#fader = null;
  }

  rewind() {
    this.#position = 0;
  }
}
