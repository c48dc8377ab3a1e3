/** The room's socket. It notices when it is dead, comes back, and repeats what was not answered. */

/**
 * @typedef {{type: "view", game: string, scene: string, phase: string, layout: string[],
 *   regions: Record<string, string>}} ViewFrame
 * @typedef {{type: "ping", clock: number}} PingFrame
 * @typedef {{type: "answer", id: string | null, refusal: string | null}} AnswerFrame
 * @typedef {{to: string, seat?: number | null, action: Record<string, unknown>}} Request
 * @typedef {"online" | "reconnecting" | "crowded-out" | "gone"} Status
 */

// The server pings every three seconds. After a screen lock a socket can look open and be dead.
const SILENCE_MS = 8000;
const RETRY_MS = [200, 500, 1000, 2000];
/** @type {Record<number, Status>} */
const FINAL_CLOSE_CODES = { 4000: "gone", 4002: "crowded-out" };

/** `crypto.randomUUID` is missing on plain http. */
function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
}

/** Fires `clock` whenever it has set its clock by the server's. */
export class Connection extends EventTarget {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {text: string, resolve: (refusal: string | null) => void}>} */
  #unanswered = new Map();
  #timer = 0;
  #failures = 0;
  #clockOffset = Number.NaN;
  #leaving = false;
  #url;
  #onView;
  #onStatus;

  /**
   * @param {string} url
   * @param {(frame: ViewFrame) => void} onView
   * @param {(status: Status) => void} onStatus
   */
  constructor(url, onView, onStatus) {
    super();
    this.#url = url;
    this.#onView = onView;
    this.#onStatus = onStatus;
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#pong() : this.#open()));
    addEventListener("online", () => this.#open());
    addEventListener("offline", () => this.#retry());
    // A closed tab is hidden too, but unlike a locked screen it will not be back.
    addEventListener("pagehide", () => {
      this.#leaving = true;
      this.#pong();
    });
    addEventListener("pageshow", (event) => {
      this.#leaving = false;
      if (event.persisted) this.#open();
    });
    this.#open();
  }

  /** The room's time in seconds, which deadlines are given in. NaN until the first ping. */
  get clock() {
    return performance.now() / 1000 + this.#clockOffset;
  }

  /**
   * @param {Request} request
   * @param {string} phase what the player was looking at
   * @returns {Promise<string | null>} the reason, if the server refuses
   */
  send(request, phase) {
    const id = newId();
    const text = JSON.stringify({ type: "request", id, phase, ...request });
    this.#write(text);
    return new Promise((resolve) => this.#unanswered.set(id, { text, resolve }));
  }

  #open() {
    this.#discard();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    let greeted = false;
    socket.onmessage = (event) => {
      this.#after(SILENCE_MS, () => this.#retry());
      this.#receive(JSON.parse(event.data));
      if (greeted) return;
      greeted = true;
      this.#failures = 0;
      this.#onStatus("online");
      for (const { text } of this.#unanswered.values()) this.#write(text);
    };
    socket.onclose = ({ code }) => {
      if (!(code in FINAL_CLOSE_CODES)) return this.#retry();
      this.#discard();
      this.#onStatus(FINAL_CLOSE_CODES[code]);
    };
    this.#after(SILENCE_MS, () => this.#retry());
  }

  /** @param {ViewFrame | PingFrame | AnswerFrame} frame */
  #receive(frame) {
    if (frame.type === "view") {
      this.#onView(frame);
    } else if (frame.type === "ping") {
      // A slow ping makes the clock look late, so small steps back are taken only gradually.
      const offset = frame.clock - performance.now() / 1000;
      const isJitter = offset < this.#clockOffset && offset > this.#clockOffset - 1;
      this.#clockOffset = isJitter ? Math.max(offset, this.#clockOffset - 0.02) : offset;
      this.#pong();
      this.dispatchEvent(new Event("clock"));
    } else if (frame.id) {
      this.#unanswered.get(frame.id)?.resolve(frame.refusal);
      this.#unanswered.delete(frame.id);
    }
  }

  #retry() {
    this.#discard();
    if (!this.#leaving) this.#onStatus("reconnecting");
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#after(wait * (0.75 + Math.random() / 2), () => this.#open());
  }

  #discard() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #pong() {
    this.#write(JSON.stringify({ type: "pong", hidden: document.hidden && !this.#leaving }));
  }

  /** @param {string} text */
  #write(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} then
   */
  #after(milliseconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}
