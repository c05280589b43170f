// The chosen camera. Its pictures are always sent lying on their side, as the sensor sees them, so that it
// makes no difference to the referee when the screen of a phone that lies flat turns by itself.

/** @typedef {{scale: number, quality: number}} Detail */
/** @typedef {{jpeg: Uint8Array, taken: number}} Picture */

const longestSide = 1280;
/** For the exposure to settle. A gap this long also tells the referee that it may have missed something. */
const settlingTime = 1200;
const stalledAfter = 4000;

/** @param {number} milliseconds @returns {Promise<void>} */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** How far the phone is turned anticlockwise, in degrees. Safari has `screen.orientation` only from 16.4. */
function screenAngle() {
  return ((window.orientation ?? screen.orientation?.angle ?? 0) + 360) % 360;
}

export class Camera {
  /** @param {HTMLVideoElement} video */
  constructor(video) {
    this.video = video;
    this.canvas = document.createElement("canvas");
    /** @type {MediaStreamTrack | undefined} */
    this.track = undefined;
    /** The quarter turns clockwise that lay an upright picture as the last sideways one lay. */
    this.uprightTurn = -1;
            this.posture = "";
        /** "environment", "user", or the identity of one lens. */
        this.lens = "environment";
        try {
            this.lens = localStorage.getItem("lens") ?? this.lens;
        } catch {
            // With storage blocked, the choice lasts until the page is loaded again.
        }
    }

    /** @param {string} lens */
    choose(lens) {
        this.lens = lens;
        this.close();
        localStorage.setItem("lens", lens);
    }

    get front() {
        return this.track?.getSettings().facingMode === "user";
    }

    /** Safari mutes the track for a call or a lock, and does not always give it back. */
  get working() {
    return this.track?.readyState === "live" && !this.track.muted && !this.video.paused;
  }

  /** The quarter turns clockwise from the picture on the screen to the one that is sent. */
  get turn() {
    return this.video.videoHeight > this.video.videoWidth ? this.uprightTurn : 0;
  }

  async open() {
    this.close();
    // Only a lens that has gone can make it fail, and then the rear camera is tried next. "none" asks for a picture that is not cropped.
            const which = ["environment", "user"].includes(this.lens) ? {facingMode: this.lens} : {deviceId: {exact: this.lens}};
        const video = {...which, width: longestSide, height: 720, frameRate: 15, resizeMode: "none"};
    const stream = await navigator.mediaDevices.getUserMedia({audio: false, video}).catch((error) => {
            this.lens = error.name === "OverconstrainedError" ? "environment" : this.lens;
            throw error;
        });
    this.track = stream.getVideoTracks()[0];
    this.video.srcObject = stream;
    await this.video.play();
  }

  close() {
    this.track?.stop();
    this.track = undefined;
    this.posture = "";
  }

  /**
   * The next picture that the camera takes; null while it settles. Rejects if none comes.
   * @param {Detail} detail
   * @returns {Promise<Picture | null>}
   */
  async take(detail) {
    await this.nextFrame();
    const {videoWidth, videoHeight} = this.video;
    const posture = `${videoWidth} ${videoHeight} ${screenAngle()}`;
    if (posture !== this.posture || videoWidth === 0) {
      this.posture = posture;
      if (videoWidth > videoHeight) {
        this.uprightTurn = (screenAngle() === 270) !== this.front ? 1 : -1;
      }
      await pause(settlingTime);
      return null;
    }
    const taken = Date.now();  // Unlike performance.now(), it runs on through a lock and a reload.
    this.draw(detail.scale * Math.min(1, longestSide / Math.max(videoWidth, videoHeight)));
    return {jpeg: this.encode(detail.quality), taken};
  }

  /** @returns {Promise<void>} */
  nextFrame() {
    if (typeof this.video.requestVideoFrameCallback !== "function") {
      return pause(1000 / 15);
    }
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("stalled")), stalledAfter);
      this.video.requestVideoFrameCallback(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }

  /** @param {number} scale */
  draw(scale) {
    const width = Math.round(this.video.videoWidth * scale);
    const height = Math.round(this.video.videoHeight * scale);
    const [across, down] = [Math.max(width, height), Math.min(width, height)];
    if (this.canvas.width !== across || this.canvas.height !== down) {
      Object.assign(this.canvas, {width: across, height: down});
    }
    const context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", {alpha: false}));
    context.setTransform(1, 0, 0, 1, across / 2, down / 2);
    context.rotate(this.turn * Math.PI / 2);
    context.drawImage(this.video, -width / 2, -height / 2, width, height);
  }

  /**
   * Not with toBlob, which Chrome puts off until the page is idle.
   * @param {number} quality
   */
  encode(quality) {
    const address = this.canvas.toDataURL("image/jpeg", quality);
    const letters = atob(address.slice(address.indexOf(",") + 1));
    const bytes = new Uint8Array(letters.length);
    for (let index = 0; index < letters.length; ++index) {
      bytes[index] = letters.charCodeAt(index);
    }
    return bytes;
  }
}
