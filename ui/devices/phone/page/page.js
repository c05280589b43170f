// For as long as the page is in view it sends the camera's pictures, or, as a screen, only asks what to show.

import {Camera, pause} from "./camera.js";
import {element, Face, words, write} from "./face.js";
import {Link} from "./link.js";
import {Sound} from "./sound.js";

/** The code for a screen has one, which the browser never sends by itself. */
const ticket = location.hash.slice(1);
const video = /** @type {HTMLVideoElement} */ (element("camera"));
const lenses = /** @type {HTMLSelectElement} */ (element("lens"));
const camera = new Camera(video);
const link = new Link();
const sound = new Sound();

/** @type {{wish: string, moment: string}[]} */
const wishes = [];
const face = new Face((wish, moment) => wishes.push({wish, moment}));

// All in milliseconds. The first is for a camera that gives more than the 15 pictures a second asked for.
const shortestInterval = 40;
const screenInterval = 200;
const noteEvery = 1000;
const retryAfter = 1000;

let paired = false;
let notedAt = 0;

/** @param {import("./face.js").Display} display */
function show(display, trouble = "") {
    // Whoever faces a front camera sees the board from its other end.
    face.show(display, trouble, ticket ? 0 : (camera.front ? 2 : 0) - camera.turn);
    if (display.announcements) {
        sound.hear(display.announcements);
    }
    element("view").className = display.game && display.grid ? "small" : "";
    element("addScreen").hidden = !!ticket || !display.game || !!display.hasScreen;
    element("code").hidden ||= !!display.hasScreen;
    // The grid comes in thousandths of the picture as it was sent.
    const {videoWidth, videoHeight} = video;
    element("overlay").setAttribute("viewBox", `0 0 ${videoWidth} ${videoHeight}`);
    element("grid").setAttribute(
        "transform", `scale(${videoWidth / 1000} ${videoHeight / 1000}) rotate(${-90 * camera.turn} 500 500)`);
    element("grid").setAttribute("d", display.grid ?? "");
}

/** @typedef {EventTarget & {released: boolean, release: () => Promise<void>}} ScreenLock */
/** @type {ScreenLock | undefined} */
let screenLock;

/** The lock ends whenever the page is hidden, however briefly, and Safari grants it only after a tap. */
async function keepAwake() {
    const wakeLock = /** @type {{wakeLock?: {request: (kind: "screen") => Promise<ScreenLock>}}} */ (
        /** @type {unknown} */ (navigator)).wakeLock;
    if (!document.hidden && (!screenLock || screenLock.released)) {
        screenLock = await wakeLock?.request("screen").catch(() => undefined);
        write("sleep", screenLock ? "" : words.maySleep);
    }
}

/** @param {string} kind @returns {Promise<Event>} */
function next(kind) {
    return new Promise((resolve) => document.addEventListener(kind, resolve, {once: true}));
}

/** A browser names the lenses only once a camera is allowed. */
async function offerLenses() {
    const all = (await navigator.mediaDevices.enumerateDevices()).filter((device) => device.kind === "videoinput");
    lenses.replaceChildren(
        new Option(words.rear, "environment"), new Option(words.front, "user"),
        ...all.map((device, index) => new Option(device.label || `${words.lens} ${index + 1}`, device.deviceId)));
    lenses.value = camera.lens;
    lenses.selectedIndex = Math.max(0, lenses.selectedIndex);
    lenses.hidden = false;
}

async function openCamera() {
    try {
        await camera.open();
        await offerLenses();
    } catch (error) {
        // Where it is the playing that was not allowed, the camera itself is open, and a tap helps.
        const denied = !camera.track && error instanceof DOMException && error.name === "NotAllowedError";
        show({}, denied ? words.cameraDenied : words.cameraFailed);
        await Promise.race([next("click"), denied ? next("visibilitychange") : pause(3 * retryAfter)]);
    }
}

/**
 * @param {import("./link.js").Reply | null} reply
 * @returns {Promise<string | undefined>} Why this device is no longer wanted, if so.
 */
async function follow(reply) {
    paired = reply?.verdict === "taken";
    if (reply?.code) {
        element("modules").setAttribute("viewBox", `0 0 ${reply.code.size} ${reply.code.size}`);
        element("modules").children[0].setAttribute("d", reply.code.path);
        element("code").hidden = false;
    }
    switch (reply?.verdict) {
        case "taken":
            show(reply?.screen ?? {});
            return undefined;
        case "closed":
            return words.closed;
        case "turned-away":
            return ticket ? words.codeUsed : words.turnedAway;
        case "waiting":
            show({}, words.waiting.replace("%1", String(reply?.number)));
            break;
        default:
            show({}, reply ? words.refused : words.lost);
    }
    wishes.length = 0;
    await pause(retryAfter);
    return undefined;
}

function sendNote() {
    notedAt = Date.now();
    keepAwake();
    return link.sendNote({ticket, tones: sound.tones, voice: !!sound.voice, ...wishes.shift()}).then(follow);
}

async function actAsScreen() {
    await link.prepare();
    const end = await sendNote();
    await pause(wishes.length > 0 ? 0 : screenInterval);
    return end;
}

async function actAsCamera() {
    if (!camera.working) {
        await openCamera();
        await pause(retryAfter / 4);
        return undefined;
    }
    await link.prepare();
    if (paired && (wishes.length > 0 || Math.abs(Date.now() - notedAt) > noteEvery)) {
        return sendNote();
    }
    const picture = await camera.take(link.detail).catch(() => camera.close());
    if (!picture) {
        return undefined;
    }
    const end = await follow(await link.send(picture));
    await pause(Math.min(shortestInterval, picture.taken + shortestInterval - Date.now()));
    return end;
}

async function run() {
    element("view").hidden = !!ticket;
    lenses.setAttribute("aria-label", words.lens);
    lenses.onchange = () => camera.choose(lenses.value);
    element("addScreen").onclick = () => wishes.push({wish: "code", moment: ""});
    element("code").onclick = () => (element("code").hidden = true);
    if (!ticket && !navigator.mediaDevices?.getUserMedia) {
        element("start").hidden = true;
        show({}, words.noCamera);
        return;
    }
    document.addEventListener("click", () => sound.unlock());
    document.addEventListener("click", keepAwake);
    document.addEventListener("visibilitychange", keepAwake);
    await next("click");
    element("start").hidden = true;
    show({}, ticket ? "" : words.starting);

    let end;
    while (!end) {
        if (document.hidden) {
            camera.close();
            link.close();
            await next("visibilitychange");
            sound.context?.resume();
        } else {
            end = await (ticket ? actAsScreen() : actAsCamera());
        }
    }
    document.removeEventListener("click", keepAwake);
    document.removeEventListener("visibilitychange", keepAwake);
    camera.close();
    link.close();
    screenLock?.release();
    write("sleep");
    show({}, end);
}

run();
