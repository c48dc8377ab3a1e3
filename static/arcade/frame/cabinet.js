/**
 * The cabinet around an arcade game. It shows the title, pause and game-over screens over the game's
 * picture, and owns starting, pausing and the mute button. Solo play and tournaments both use it.
 *
 * A game is the module `arcade/<key>/main.js`, which exports `mount` (a `Mount`), and the stylesheet
 * `arcade/<key>/<key>.css`. It draws its own score, and leaves the middle of the top edge (200 by 56
 * pixels) to the cabinet's buttons and clock. It sounds through `common/audio.js`, which does the muting.
 *
 * A cabinet with a poster shows that behind its title, and fetches the game only for the first run.
 *
 * The cabinet takes Enter, Space, a tap and a gamepad's A or Start while no run is going, and Escape,
 * P and Start during one. The game must ignore input, and prevent no key's default, outside a run.
 */
import { isMuted, onAudioChange, setMuted } from "../../common/audio.js";
import { isForPage } from "../../common/keys.js";
import { all, one } from "../../lobby/dom.js";
import { onGamepadButton } from "./gamepad.js";
import { counted } from "./text.js";

/**
 * @typedef {object} Run
 * @property {number} seed a 32-bit number for `seeded`; in a tournament everyone gets the same
 * @property {boolean} isTournament the best of many tries counts, and time may end one at any moment
 *
 * @typedef {object} Ending
 * @property {number} points
 * @property {boolean} [won] shows the victory screen in place of the game-over screen
 * @property {string} [headline] in place of "Game Over" or "Geschafft!"
 * @property {string} [detail] one line under the points
 *
 * @typedef {object} Host what a game may ask of the cabinet
 * @property {boolean} reducedMotion read it when drawing, since it can change
 * @property {(points: number) => void} score call it whenever the run's points change
 * @property {(ending: Ending) => void} end call it once, when the run's last animation has been seen
 *
 * @typedef {object} Game
 * @property {(run: Run) => void} start begins a fresh run, from any state, also from a pause
 * @property {() => void} pause freezes the run and its music
 * @property {() => void} resume
 * @property {() => void} stop drops the run without `end`, and goes back to the picture behind the title
 * @property {() => void} dispose
 *
 * @typedef {(screen: HTMLElement, host: Host) => Promise<Game>} Mount fills `screen`, which is positioned
 *   and as large as the window, and resolves once the picture behind the title is there. It rejects
 *   if this browser cannot show the game.
 *
 * @typedef {object} Operator whoever hands out runs and takes their points
 * @property {() => Promise<Run | null>} begin null if no run may start now
 * @property {(points: number) => void} [score]
 * @property {(ending: Ending) => void} [end]
 *
 * @typedef {"loading" | "broken" | "title" | "starting" | "playing" | "paused" | "over"} State
 */

// Whoever is still hammering the jump key should get to see the result, and a second tap must not hit what comes next.
const DEAF_MS = 600;
const CONTROLS = "a, button, input, summary, form, .scores";
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Cabinet {
  /** @type {Game | null} */
  #game = null;
  /** @type {Promise<void> | null} */
  #loading = null;
  #listening = new AbortController();
  #deafness = 0;
  #points = 0;
  #root;
  #operator;

  /**
   * @param {HTMLElement} root from the macro in `arcade/cabinet.html`
   * @param {Operator} operator
   */
  constructor(root, operator) {
    this.#root = root;
    this.#operator = operator;
    this.#listen();
    if (all(".cabinet-poster", root).length) this.#show("title");
    else this.#load().then(() => this.#game && this.#show("title"));
  }

  get state() {
    return /** @type {State} */ (this.#root.dataset.state);
  }

  async start() {
    const before = this.state;
    if (!["title", "paused", "over"].includes(before)) return;
    this.#show("starting", this.#game ? "starting" : "loading");
    // First the game, so that no tournament's clock runs while it loads.
    await this.#load();
    if (!this.#game || this.state !== "starting") return;
    const run = await this.#operator.begin();
    if (this.state !== "starting") return;
    if (!run) return this.#show(before);
    this.#points = 0;
    this.#show("playing");
    this.#game?.start(run);
    if (document.hidden) this.pause();
  }

  pause() {
    if (this.state !== "playing") return;
    this.#game?.pause();
    this.#show("paused");
  }

  resume() {
    if (this.state !== "paused") return;
    this.#show("playing");
    this.#game?.resume();
  }

  /** Drops the run, if there is one, and shows the title. */
  stop() {
    this.settle();
    if (["loading", "broken", "title"].includes(this.state)) return;
    this.#game?.stop();
    this.#show("title");
  }

  /** For a moment the cards and knobs take no tap, and nothing starts a run. */
  settle() {
    this.#root.classList.add("settling");
    clearTimeout(this.#deafness);
    this.#deafness = setTimeout(() => this.#root.classList.remove("settling"), DEAF_MS);
  }

  dispose() {
    this.#listening.abort();
    this.#game?.dispose();
    this.#game = null;
  }

  #load() {
    this.#loading ??= this.#mount();
    return this.#loading;
  }

  async #mount() {
    /** @type {Host} */
    const host = {
      get reducedMotion() {
        return calm.matches;
      },
      score: (points) => {
        this.#points = points;
        this.#operator.score?.(points);
      },
      end: (ending) => this.#end(ending),
    };
    try {
      /** @type {{mount: Mount}} */
      const { mount } = await import(`../${this.#root.dataset.cabinet}/main.js`);
      this.#game = await mount(one(".cabinet-screen", this.#root), host);
    } catch (error) {
      console.warn(error);
      return this.#show("broken");
    }
    for (const poster of all(".cabinet-poster", this.#root)) poster.remove();
    if (this.#listening.signal.aborted) this.dispose();
  }

  /** @param {Ending} ending */
  #end(ending) {
    if (this.state !== "playing" && this.state !== "paused") return;
    const { points, won = false, headline = won ? "Geschafft!" : "Game Over", detail = "" } = ending;
    this.#root.toggleAttribute("data-won", won);
    one("[data-headline]", this.#root).textContent = headline;
    one("[data-points]", this.#root).textContent = counted(points, "Punkt", "Punkte");
    one("[data-detail]", this.#root).textContent = detail;
    this.settle();
    this.#show("over");
    this.#operator.score?.(points);
    this.#operator.end?.(ending);
  }

  #giveUp() {
    this.#game?.stop();
    this.#end({ points: this.#points, headline: "Feierabend!" });
  }

  /**
   * @param {State} state
   * @param {State} [shown] whose card to show
   */
  #show(state, shown = state) {
    this.#root.dataset.state = state;
    for (const card of all("[data-card]", this.#root)) card.hidden = card.dataset.card !== shown;
    // Not the card's button: a held Space would press it.
    const [card = this.#root] = all(`[data-card="${shown}"]`, this.#root);
    card.focus({ preventScroll: true });
    this.#root.dispatchEvent(new Event("statechange"));
  }

  #goOn() {
    if (this.#root.classList.contains("settling")) return;
    if (this.state === "paused") this.resume();
    else this.start();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = /** @type {Element} */ (event.target);
    if (isForPage(event, this.#root)) return;
    if (event.key === "Enter" || event.key === " ") {
      if (this.state === "playing" || target.closest(CONTROLS)) return;
      event.preventDefault();
      if (!event.repeat) this.#goOn();
    } else if (event.repeat) {
      // Holding a key toggles nothing.
    } else if (event.key === "Escape" || event.code === "KeyP") {
      this.state === "paused" ? this.resume() : this.pause();
    } else if (event.code === "KeyM") {
      setMuted(!isMuted());
    }
  }

  #listen() {
    const { signal } = this.#listening;
    /** @type {Record<string, () => void>} */
    const buttons = {
      start: () => this.start(),
      pause: () => this.pause(),
      resume: () => this.resume(),
      "give-up": () => this.#giveUp(),
      mute: () => {
        setMuted(!isMuted());
        this.settle();
      },
      reload: () => location.reload(),
    };
    /** @param {Event} event */
    const onClick = (event) => {
      const target = /** @type {Element} */ (event.target);
      buttons[target.closest("[data-does]")?.getAttribute("data-does") ?? ""]?.();
      if (this.state === "playing") this.#root.focus({ preventScroll: true });
      else if (target.closest("[data-tap-starts]") && !target.closest(CONTROLS)) this.#goOn();
    };
    this.#root.addEventListener("click", onClick, { signal });
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    addEventListener("blur", () => this.pause(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.pause(), { signal });
    onGamepadButton((button) => {
      if (this.state !== "playing") this.#goOn();
      else if (button === "start") this.pause();
    }, signal);

    const showMute = () => one('[data-does="mute"]', this.#root).setAttribute("aria-pressed", `${isMuted()}`);
    signal.addEventListener("abort", onAudioChange(showMute));
    showMute();
  }
}
