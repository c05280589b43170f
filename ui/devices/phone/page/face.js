// Shows what the computer answers. All text is set as text, never as markup.

/**
 * The part from `game` on is there only while the table plays.
 * @typedef {object} Display
 * @property {string} [grid]
 * @property {string} [advice]
 * @property {Bearing} [bearing]
 * @property {import("./sound.js").Announcement[]} [announcements]
 * @property {boolean} [hasScreen]
 * @property {string} [game]
 * @property {string} [position]
 * @property {string} [wanted]
 * @property {Arrow[]} [arrows]
 * @property {string} [players]
 * @property {string} [score]
 * @property {string} [turn]
 * @property {string} [ruling]
 * @property {string} [details]
 * @property {string} [tone]
 * @property {string} [moment]
 * @property {{wish: string, label: string}[]} [buttons]
 */

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Record<string, string>} */
export const words = JSON.parse(element("words").textContent ?? "");

/**
 * A screen reader would say it again each time that it is set.
 * @param {string} id
 */
export function write(id, text = "") {
    if (element(id).textContent !== text) {
        element(id).textContent = text;
    }
}

export class Face {
    /** @param {(wish: string, moment: string) => void} onWish */
    constructor(onWish) {
        this.onWish = onWish;
        this.ownTurns = 0;
        this.tableTurns = 0;
        this.drawn = "";
        this.offered = "";
        for (const labelled of document.querySelectorAll("[data-word]")) {
            labelled.textContent = words[labelled.getAttribute("data-word") ?? ""];
        }
        element("turnDiagram").setAttribute("aria-label", words.turnDiagram);
        element("turnDiagram").onclick = () => ++this.ownTurns;
    }

    /**
     * @param {Display} display
     * @param {string} trouble
     * @param {number} turns From the camera's picture to what somebody sees who faces this screen.
     */
    show(display, trouble = "", turns = 0) {
        const latest = display.announcements?.at(-1);
        const reminder = latest && !latest.ruling && !latest.text.includes(display.ruling || "\n") ? latest.text : "";
        write("trouble", trouble);
        write("turn", display.game ? display.turn : trouble ? "" : words.connected);
        write("ruling", display.ruling);
        write("details", display.details);
        write("advice", display.advice || reminder);
        write("players", display.players);
        write("score", display.score);
        element("call").className = display.tone ?? "";
        this.showDiagram(display, turns);
        this.showButtons(display);
    }

    /** @param {Display} display @param {number} turns */
    showDiagram({game = "", position = "", wanted = "", arrows = [], bearing}, turns) {
        element("diagrams").hidden = element("turnDiagram").hidden = !game;
        if (bearing) {
            this.tableTurns = turnsToMatch(game, position, {...bearing, angle: bearing.angle + turns * Math.PI / 2});
        }
        const all = this.tableTurns + this.ownTurns * turnStep(game);
        const drawing = JSON.stringify([game, position, wanted, arrows, all]);
        if (drawing !== this.drawn) {
            this.drawn = drawing;
            paintBoard(element("board"), game, position, arrows, all);
            paintBoard(element("wanted"), game, wanted || position, [], all);
            element("board").setAttribute("aria-label", position);
            element("wanted").setAttribute("aria-label", wanted);
            element("rebuild").hidden = element("now").hidden = !wanted;
        }
    }

    /** @param {Display} display */
    showButtons({buttons = [], moment = ""}) {
        // Buttons that are made anew would lose a tap that has begun.
        const offer = JSON.stringify([buttons, moment]);
        if (offer === this.offered) {
            return;
        }
        this.offered = offer;
        element("buttons").replaceChildren(...buttons.map(({wish, label}) => {
            const button = Object.assign(document.createElement("button"), {textContent: label});
            button.dataset.wish = wish;
            button.onclick = () => this.onWish(wish, moment);
            return button;
        }));
    }
}
