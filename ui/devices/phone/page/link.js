// The way to the computer. One picture is under way at a time, so that no queue can form anywhere.

/**
 * @typedef {object} Reply
 * @property {string} verdict
 * @property {number} [number]
 * @property {import("./face.js").Display} [screen]
 * @property {{size: number, path: string}} [code]
 */

/** From the best to the least that the referee still reads well. */
const details = [
  {scale: 1, quality: 0.8},
  {scale: 1, quality: 0.6},
  {scale: 0.75, quality: 0.6},
  {scale: 0.75, quality: 0.45},
];
// All in milliseconds.
const slowTrip = 110;
const quickTrip = 55;
const openingPatience = 3000;
const replyPatience = 5000;

/** Sixteen random bytes, by which the computer knows this phone again after a reload. */
function ownName() {
  const fresh = crypto.getRandomValues(new Uint8Array(16));
  try {
    const kept = Uint8Array.from(localStorage.getItem("phone")?.split(",") ?? [], Number);
    if (kept.length === fresh.length) {
      return kept;
    }
    localStorage.setItem("phone", fresh.join());
  } catch {
    // With storage blocked, a reload counts as a second phone.
  }
  return fresh;
}

/**
 * What the socket says next, unless it closes or takes too long.
 * @param {WebSocket} socket
 * @param {"open" | "message"} kind
 * @param {number} patience
 * @returns {Promise<string>}
 */
function nextFrom(socket, kind, patience) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, patience);
    socket.onclose = reject;
    socket[kind === "open" ? "onopen" : "onmessage"] = (/** @type {Event} */ event) => {
      clearTimeout(timer);
      resolve(event instanceof MessageEvent ? event.data : "");
    };
  });
}

export class Link {
  constructor() {
    this.name = ownName();
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    this.tried = false;
    this.level = 0;
    this.slowInARow = 0;
    this.quickInARow = 0;
  }

  /** How fine the next picture may be. */
  get detail() {
    return details[this.level];
  }

  /** Where no WebSocket opens, as in Safari with a certificate that was only waved through, POST serves. */
  async prepare() {
    if (this.tried && (!this.socket || this.socket.readyState === WebSocket.OPEN)) {
      return;
    }
    this.close();
    this.tried = true;
    try {
      this.socket = new WebSocket(`wss://${location.host}${location.pathname}socket`);
      await nextFrom(this.socket, "open", openingPatience);
    } catch {
      this.socket?.close();
      this.socket = undefined;
    }
  }

  close() {
    this.socket?.close();
    this.socket = undefined;
    this.tried = false;
  }

  /**
   * Null if the computer does not answer.
   * @param {import("./camera.js").Picture} picture
   * @returns {Promise<Reply | null>}
   */
  async send(picture) {
    const message = new Uint8Array(28 + picture.jpeg.length);
    message.set(new TextEncoder().encode("BWF1"));
    message.set(this.name, 4);
    const header = new DataView(message.buffer);
    header.setUint32(20, Math.floor(picture.taken / 2 ** 32));
    header.setUint32(24, picture.taken % 2 ** 32);
    message.set(picture.jpeg, 28);
            const began = performance.now();
        const reply = await this.deliver(message);
        if (reply) {
            this.adapt(performance.now() - began);
        }
        return reply;
    }

    /** @param {object} note */
    sendNote(note) {
        const letters = new TextEncoder();
        return this.deliver(Uint8Array.of(...letters.encode("BWN1"), ...this.name, ...letters.encode(JSON.stringify(note))));
    }

    /** @param {Uint8Array} message @returns {Promise<Reply | null>} */
    async deliver(message) {
        try {
            return await (this.socket ? this.exchange(this.socket, message) : this.post(message));
    } catch {
      this.close();
      return null;
    }
  }

  /** @param {WebSocket} socket @param {Uint8Array} message @returns {Promise<Reply>} */
  async exchange(socket, message) {
    socket.send(message);
    return JSON.parse(await nextFrom(socket, "message", replyPatience));
  }

  /** @param {Uint8Array} message @returns {Promise<Reply>} */
  async post(message) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), replyPatience);
    try {
      const response = await fetch("frame", {method: "POST", body: new Uint8Array(message), signal: giveUp.signal});
      return response.status === 404 ? {verdict: "closed"} : await response.json();
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * Pictures get smaller soon on a slow link, and larger only after it has long been quick.
   * @param {number} trip
   */
  adapt(trip) {
    this.slowInARow = trip > slowTrip ? this.slowInARow + 1 : 0;
    this.quickInARow = trip < quickTrip ? this.quickInARow + 1 : 0;
    const step = this.slowInARow >= 3 ? 1 : this.quickInARow >= 45 ? -1 : 0;
    if (step !== 0) {
      this.level = Math.min(Math.max(this.level + step, 0), details.length - 1);
      this.slowInARow = this.quickInARow = 0;
    }
  }
}
