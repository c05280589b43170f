// The referee's tones and words, from this device.

/**
 * @typedef {object} Announcement
 * @property {number} number
 * @property {string} text
 * @property {boolean} ruling It cuts off what is being said.
 * @property {{hertz: number, seconds: number}[]} notes
 * @property {boolean} spoken
 * @property {number} speed
 */

export class Sound {
    constructor() {
        /** @type {AudioContext | undefined} */
        this.context = undefined;
        /** @type {number | undefined} */
        this.heard = undefined;
        /** @type {Set<number>} */
        this.timers = new Set();
    }

    /** Browsers allow sound only from a tap on. Safari wants the first words inside that very tap. */
    unlock() {
        this.context ??= new AudioContext();
        this.context.resume();
        if (this.voice && !speechSynthesis.speaking) {
            this.speak("", 1);
        }
    }

    get tones() {
        return this.context?.state === "running";
    }

    /** Never one that sends its text away, as that holds the children's names. */
    get voice() {
        const language = document.documentElement.lang;
        const own = (window.speechSynthesis?.getVoices() ?? []).filter(
            (voice) => voice.localService && voice.lang.toLowerCase().startsWith(language));
        return own.find((voice) => voice.default) ?? own.find((voice) => voice.lang === navigator.language) ?? own[0];
    }

    /**
     * Gives those that are new. What was announced before the page was loaded is not.
     * @param {Announcement[]} announcements
     */
    hear(announcements) {
        for (const one of announcements) {
            if (this.heard !== undefined && one.number > this.heard) {
                this.give(one);
            }
        }
        this.heard = Math.max(this.heard ?? 0, ...announcements.map((one) => one.number));
    }

    /** @param {Announcement} announcement */
    give({text, ruling, notes, spoken, speed}) {
        if (ruling) {
            this.timers.forEach(clearTimeout);
            this.timers.clear();
            window.speechSynthesis?.cancel();
        }
        const seconds = notes.reduce((after, note) => after + this.play(note, after), 0);
        if (spoken && text) {
            // Words that wait for no tone still keep their place behind those that do.
            const timer = setTimeout(() => {
                this.timers.delete(timer);
                this.speak(text, speed);
            }, 1000 * (seconds || this.timers.size));
            this.timers.add(timer);
        }
    }

    /** @param {{hertz: number, seconds: number}} note @param {number} after */
    play({hertz, seconds}, after) {
        if (this.context) {
            const start = this.context.currentTime + after;
            const swell = this.context.createGain();
            swell.gain.setValueAtTime(0, start);
            swell.gain.linearRampToValueAtTime(0.6, start + 0.008);
            swell.gain.exponentialRampToValueAtTime(0.01, start + seconds);
            const tone = this.context.createOscillator();
            tone.type = "triangle";
            tone.frequency.value = hertz;
            tone.connect(swell).connect(this.context.destination);
            tone.start(start);
            tone.stop(start + seconds);
        }
        return seconds;
    }

    /** @param {string} text @param {number} rate */
    speak(text, rate) {
        const voice = this.voice;
        if (voice) {
            // Some voices take angle brackets for markup.
            const words = new SpeechSynthesisUtterance(text.replace(/[<>[\]]/g, " "));
            speechSynthesis.speak(Object.assign(words, {voice, lang: voice.lang, rate}));
        }
    }
}
