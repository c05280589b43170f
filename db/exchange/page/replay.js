// Steps through the games that the page holds as data. All text is set as text, never as markup.

/**
 * @typedef {object} Step
 * @property {number} n
 * @property {string} kind
 * @property {string} position
 * @property {number} move
 * @property {boolean} main
 * @property {boolean} cancelled
 * @property {number} at
 * @property {number} took
 * @property {Arrow[]} arrows
  * @property {string} text With the names of the squares.
 * @property {string} words Without them.
 * @property {{earlier: number, jpeg: string}[]} [replay] Each so many milliseconds before the ruling.
 * @property {{symbol: string, text: string}} [mark]
 * @property {string} [before] A JPEG in Base64, like `ruling`.
 * @property {string} [ruling]
 */
/** @typedef {{game: string, note: string, timed: boolean, steps: Step[]}} Game */
/** @typedef {{title: string, players: string, details: string}} Heading */

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {(role: string) => string[]} */
const dataOf = (role) => [...document.querySelectorAll(`[data-role=${role}]`)].map((data) => data.textContent ?? "");

const slider = /** @type {HTMLInputElement} */ (part("slider"));
const everything = /** @type {HTMLInputElement} */ (part("everything"));
const notation = /** @type {HTMLInputElement} */ (part("notation"));
const slowly = /** @type {HTMLInputElement} */ (part("slowly"));
const chooser = /** @type {HTMLSelectElement} */ (part("games"));
/** @type {Record<string, string>} */
const symbols = { violation: "✕", restored: "✓", correction: "✎", question: "?", end: "⚑" };
/** @type {Heading[]} */
const headings = dataOf("heading").map((text) => JSON.parse(text));

/** @type {Game} */
let game;
/** @type {Step[]} */
let steps = [];
let current = 0;
let playing = 0;
let looping = 0;

/**
 * @param {string} name
 * @param {string} className
 * @param {string} text
 */
function element(name, className, text) {
  return Object.assign(document.createElement(name), { className, textContent: text });
}

/** @type {(seconds: number) => string} */
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
/** @type {(step: Step) => string} */
const classOf = (step) => [step.kind, step.mark ? "marked" : "", step.cancelled ? "cancelled" : ""].join(" ");
/** @type {(step: Step) => string} */
const sentenceOf = (step) => (notation.checked || !step.words ? step.text : step.words);
/** @type {(step: Step) => string} */
const remarkOn = (step) => (step.mark ? `${step.mark.symbol} ${step.mark.text}` : "");
/** @type {(step: Step) => string} */
const numberOf = (step) => (step.kind === "move" ? `${step.move}.` : (symbols[step.kind] ?? ""));

/**
 * @param {{earlier: number, jpeg: string}[]} frames
 * @param {number} index
 */
function loop(frames, index) {
  part("replay").children[0].setAttribute("src", `data:image/jpeg;base64,${frames[index].jpeg}`);
  const next = (index + 1) % frames.length;
  const wait = next === 0 ? 900 : (frames[index].earlier - frames[next].earlier) * (slowly.checked ? 4 : 1);
  looping = setTimeout(() => loop(frames, next), wait);
}

/** Lays out the chosen game for printing, with a diagram for every ruling. */
function fillPaper() {
  const { title, players, details } = headings[chooser.selectedIndex];
  const sheet = element("section", "", "");
  sheet.append(element("h1", "", title), ...[players, details, game.note].map((text) => element("p", "", text)));
  for (const step of steps.filter(({ kind }) => kind !== "restored")) {
    const diagram = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    paintBoard(diagram, game.game, step.position, step.arrows);
    const caption = element("figcaption", "", "");
    caption.append(element("div", step.cancelled ? "cancelled" : step.kind, `${numberOf(step)} ${sentenceOf(step)}`), element("div", "marked", remarkOn(step)));
    sheet.appendChild(element("figure", "", "")).append(diagram, caption);
  }
  part("paper").replaceChildren(sheet);
}

/** @param {number} index */
function show(index) {
  const list = part("steps");
  list.children[current]?.removeAttribute("aria-current");
  current = Math.max(0, Math.min(index, steps.length - 1));
  const step = steps[current];
  paintBoard(part("board"), game.game, step.position, step.arrows);
  part("board").setAttribute("aria-label", step.position);
    part("position").textContent = notation.checked ? step.position : "";
  clearTimeout(looping);
  part("replay").hidden = !step.replay;
  if (step.replay) {
    loop(step.replay, 0);
  }
  for (const moment of /** @type {const} */ (["before", "ruling"])) {
    part(moment).hidden = !step[moment] || (moment === "before" && !!step.replay);
    if (step[moment]) {
      part(moment).children[0].setAttribute("src", `data:image/jpeg;base64,${step[moment]}`);
    }
  }
  part("sentence").textContent = sentenceOf(step);
    part("sentence").className = step.cancelled ? "cancelled" : step.kind;
  part("coach").textContent = remarkOn(step);
  slider.value = String(current);
  const row = /** @type {HTMLElement} */ (list.children[current]);
  row.setAttribute("aria-current", "step");
  list.scrollTop = row.offsetTop - list.clientHeight / 2;
}

/** @param {boolean} on */
function play(on) {
  clearInterval(playing);
  if (on && current === steps.length - 1) {
    show(0);
  }
  playing = on ? setInterval(() => (current < steps.length - 1 ? show(current + 1) : play(false)), 1200) : 0;
  const [playLabel, pauseLabel] = part("play").querySelectorAll("span");
  playLabel.hidden = on;
  pauseLabel.hidden = !on;
}

/** @param {number} index */
function go(index) {
  play(false);
  show(index);
}

/** @param {number} number The event to show, or the first one after it. */
function listSteps(number) {
  steps = game.steps.filter((step) => step.main || everything.checked);
  slider.max = String(steps.length - 1);
  part("steps").replaceChildren();
  part("marks").replaceChildren();
  steps.forEach((step, index) => {
    const row = element("li", "", "");
    const time = step.kind === "move" ? `${clock(step.at)} (+${Math.round(step.took)} s)` : clock(step.at);
    row.append(
      element("b", step.kind, numberOf(step)),
      element("span", classOf(step), `${sentenceOf(step)} ${step.mark?.symbol ?? ""}`),
      element("span", "time", game.timed ? time : ""),
    );
    row.onclick = () => go(index);
    part("steps").append(row);
    const symbol = step.mark?.symbol ?? symbols[step.kind];
    if (symbol) {
      const mark = element("span", classOf(step), symbol);
      mark.style.left = `${(100 * index) / Math.max(1, steps.length - 1)}%`;
      mark.title = sentenceOf(step);
      mark.onclick = row.onclick;
      part("marks").append(mark);
    }
  });
  const index = steps.findIndex((step) => step.n >= number);
  go(index < 0 ? steps.length - 1 : index);
}

/** @param {number} index */
function openGame(index) {
  game = JSON.parse(document.querySelectorAll("[data-role=game]")[index].textContent ?? "");
  for (const [id, text] of Object.entries({ ...headings[index], note: game.note })) {
    part(id).textContent = text;
  }
  document.title = [headings[index].title, headings[index].players].filter(Boolean).join(": ");
  listSteps(1);
}

function translate() {
  /** @type {{language: string, labels: Record<string, string>}} */
  const words = JSON.parse(dataOf("words")[0]);
  document.documentElement.lang = words.language || "en";
  for (const [name, text] of Object.entries(words.labels)) {
    const labelled = document.querySelector(`[data-label=${name}]`);
    if (labelled?.hasAttribute("aria-label")) {
      labelled.setAttribute("aria-label", text);
    } else if (labelled) {
      labelled.textContent = text;
    }
  }
}

function connect() {
  part("first").onclick = () => go(0);
  part("back").onclick = () => go(current - 1);
  part("play").onclick = () => play(playing === 0);
  part("forward").onclick = () => go(current + 1);
  part("last").onclick = () => go(steps.length - 1);
  slider.oninput = () => go(Number(slider.value));
    window.onbeforeprint = fillPaper;
  everything.onchange = notation.onchange = () => listSteps(steps[current].n);
  chooser.onchange = () => openGame(chooser.selectedIndex);
  /** @type {Record<string, string>} */
  const buttons = { Home: "first", ArrowLeft: "back", " ": "play", ArrowRight: "forward", End: "last" };
  document.onkeydown = (event) => {
    const ownKey = event.target === chooser || (event.key === " " && event.target !== document.body && event.target !== slider);
    if (event.key in buttons && !ownKey && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      part(buttons[event.key]).click();
    }
  };
}

translate();
for (const heading of headings) {
  chooser.append(new Option([heading.title, heading.players, heading.details].filter(Boolean).join(" · ")));
}
chooser.hidden = headings.length < 2;
if (headings.length > 0) {
  connect();
  openGame(0);
}
