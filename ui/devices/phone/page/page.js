// Sends the camera's pictures for as long as the page is in view, and shows what the computer answers. All
// text is set as text, never as markup.

import {Camera, pause} from "./camera.js";
import {Link} from "./link.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Record<string, string>} */
const words = JSON.parse(element("words").textContent ?? "");
const video = /** @type {HTMLVideoElement} */ (element("camera"));
const camera = new Camera(video);
const link = new Link();

/** For a camera that gives more than the 15 pictures a second that it was asked for. */
const shortestInterval = 40;
const retryAfter = 1000;
/** @type {import("./link.js").Display} */
const blank = {grid: "", advice: "", turn: "", ruling: "", details: "", tone: "plain"};

/**
 * A screen reader would say it again each time that it is set.
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (element(id).textContent !== text) {
    element(id).textContent = text;
  }
}

/** @param {import("./link.js").Display} display @param {string} trouble */
function show(display, trouble = "") {
  write("trouble", trouble);
  write("turn", display.turn || (trouble || display.grid || display.advice ? "" : words.connected));
  write("ruling", display.ruling);
  write("details", display.details);
  write("advice", display.advice);
  element("call").className = display.tone;

  // The grid comes in thousandths of the picture as it was sent.
  const {videoWidth, videoHeight} = video;
  element("overlay").setAttribute("viewBox", `0 0 ${videoWidth} ${videoHeight}`);
  element("grid").setAttribute(
      "transform", `scale(${videoWidth / 1000} ${videoHeight / 1000}) rotate(${-90 * camera.turn} 500 500)`);
  element("grid").setAttribute("d", display.grid);
}

/** @typedef {{released: boolean, release: () => Promise<void>}} ScreenLock */
/** @type {ScreenLock | undefined} */
let screenLock;

/** The lock ends whenever the page is hidden, and Safari may grant it only after a tap. */
async function keepAwake() {
  const wakeLock = /** @type {{wakeLock?: {request: (kind: "screen") => Promise<ScreenLock>}}} */ (
      /** @type {unknown} */ (navigator)).wakeLock;
  if (!screenLock || screenLock.released) {
    screenLock = await wakeLock?.request("screen").catch(() => undefined);
  }
  write("sleep", screenLock ? "" : words.maySleep);
}

/** @param {string} kind @returns {Promise<Event>} */
function next(kind) {
  return new Promise((resolve) => document.addEventListener(kind, resolve, {once: true}));
}

async function openCamera() {
  try {
    await camera.open();
    await keepAwake();
  } catch (error) {
    // Where it is the playing that was not allowed, the camera itself is open, and a tap helps.
    const denied = !camera.track && error instanceof DOMException && error.name === "NotAllowedError";
    show(blank, denied ? words.cameraDenied : words.cameraFailed);
    await Promise.race([next("click"), denied ? next("visibilitychange") : pause(3 * retryAfter)]);
  }
}

/** @returns {Promise<string | undefined>} Why this phone is no longer wanted, if so. */
async function sendPicture() {
  await link.prepare();
  const picture = await camera.take(link.detail).catch(() => camera.close());
  if (!picture) {
    return undefined;
  }
  const reply = await link.send(picture);
  switch (reply?.verdict) {
    case "taken":
      show(reply?.screen ?? blank);
      await pause(Math.min(shortestInterval, picture.taken + shortestInterval - Date.now()));
      return undefined;
    case "closed":
      return words.closed;
    case "turned-away":
      return words.turnedAway;
    case "waiting":
      show(blank, words.waiting.replace("%1", String(reply?.number)));
      break;
    default:
      show(blank, reply ? words.refused : words.lost);
  }
  await pause(retryAfter);
  return undefined;
}

async function run() {
  if (!navigator.mediaDevices?.getUserMedia) {
    show(blank, words.noCamera);
    return;
  }
  show(blank, words.starting);
  document.addEventListener("click", keepAwake);
  let end;
  while (!end) {
    if (document.hidden) {
      camera.close();
      link.close();
      await next("visibilitychange");
    } else if (!camera.working) {
      await openCamera();
      await pause(retryAfter / 4);
    } else {
      end = await sendPicture();
    }
  }
  document.removeEventListener("click", keepAwake);
  camera.close();
  link.close();
  screenLock?.release();
  write("sleep", "");
  show(blank, end);
}

run();
