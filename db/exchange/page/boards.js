// Draws a position of each game, from its text, into an SVG element.
"use strict";

/** @typedef {[number, number]} Point */
/** @typedef {{kind: "move" | "back" | "advice" | "ask", from: string, to: string}} Arrow */
/** @typedef {{from: string, to: string, angle: number}} Bearing The way from one place to another, as it is seen. */
/**
 * Draws a position after that many quarter turns clockwise, and returns where each place is. A piece off the
 * board has the place "off".
 * @typedef {(svg: Element, position: string, turns: number) => (place: string) => Point} Painter
 */

/**
 * @param {Element} svg
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function shape(svg, name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttribute(key, String(value));
  }
  element.textContent = text;
  svg.append(element);
  return element;
}

/**
 * @param {Element} svg
 * @param {Point} at
 * @param {string} text
 * @param {string} fill
 * @param {number} size
 */
function letters(svg, [x, y], text, fill, size) {
  shape(svg, "text", { x, y, fill, "font-size": size, "text-anchor": "middle", "dominant-baseline": "central" }, text);
}

const dark = "#26221e";
const light = "#fbf8f0";

/** @param {Element} group Its origin is the middle of the square. */
function paintWolfHead(group) {
  shape(group, "circle", { r: 4.5, fill: "#2a3038" });
  shape(group, "path", { d: "M-2.5-3.4l1.8 1.3h1.4l1.8-1.3.3 2.9.8 1.3-2 1.3-.8 1.3h-1.6l-.8-1.3-2-1.3.8-1.3z", fill: "#97a3b1" });
  shape(group, "path", { d: "M-2.6 1l2-.4.6-1.4.6 1.4 2 .4-1.1 1.1-.7 1.3h-1.6l-.7-1.3z", fill: "#eef1f4" });
  shape(group, "path", { d: "M-2-.6l1.3.8h-1zM2-.6l-1.3.8h1z", fill: "#ffd04d" });
  shape(group, "ellipse", { cy: 1.8, rx: 0.7, ry: 0.5, fill: dark });
}

/** @param {Element} group */
function paintSheepHead(group) {
  for (let curl = 0; curl < 10; ++curl) {
    const [cx, cy] = [3.1 * Math.cos((curl * Math.PI) / 5), 3.1 * Math.sin((curl * Math.PI) / 5)];
    shape(group, "circle", { cx, cy, r: 1.35, fill: "#fff", stroke: "#6f6040", "stroke-width": 0.25 });
  }
  shape(group, "circle", { r: 3.4, fill: "#fff" });
  shape(group, "ellipse", { cy: -0.4, rx: 3.2, ry: 0.65, fill: "#d9a07a" });
  shape(group, "ellipse", { cy: 0.4, rx: 1.7, ry: 2.2, fill: "#eec19d" });
  shape(group, "ellipse", { cy: -1.6, rx: 1.8, ry: 0.9, fill: "#fff" });
  shape(group, "path", { d: "M-.75.1v.01M.75.1v.01M0 1.4v.01", stroke: dark, "stroke-width": 0.7, "stroke-linecap": "round" });
}

/** @type {Painter} */
function paintCheckerboard(svg, position, turns) {
  const [wolf, flock = ""] = position.split("/");
  const pieces = [...flock.split(","), wolf];
  const width = pieces.includes("off") ? 98 : 88;
  /** @type {(place: string) => Point} */
  const middle = (place) => {
    let [x, y] = [9 + 10 * (place.charCodeAt(0) - 97), 89 - 10 * Number(place[1])];
    for (let turn = 0; turn < turns; ++turn) {
      [x, y] = [88 - y, x];
    }
    return place === "off" ? [93, 44] : [x, y];
  };
  // Play is on the dark squares, whichever way the board was put down.
  const squares = pieces.filter((place) => place !== "off").map(middle);
  const onA1Colour = squares.filter(([x, y]) => (x + y) % 20 === 8).length * 2 > squares.length;

  svg.setAttribute("viewBox", `0 0 ${width} 88`);
  shape(svg, "rect", { width: 88, height: 88, rx: 2, fill: "#5b4330" });
  for (let file = 0; file < 8; ++file) {
    for (let rank = 0; rank < 8; ++rank) {
      const fill = ((file + rank) % 2 === 0) === onA1Colour ? "#a9815a" : "#eedfc2";
      shape(svg, "rect", { x: 4 + 10 * file, y: 74 - 10 * rank, width: 10, height: 10, fill });
    }
        if (turns === 0) {
      letters(svg, [9 + 10 * file, 86], "abcdefgh"[file], light, 2.8);
      letters(svg, [2, 79 - 10 * file], String(file + 1), light, 2.8);
    }
  }
  pieces.forEach((place, index) => {
    const under = pieces.slice(0, index).filter((other) => other === place).length;
    const [x, y] = middle(place);
        const group = shape(svg, "g", { transform: `translate(${x + 1.4 * under} ${y - 1.4 * under})` });
    (index === pieces.length - 1 ? paintWolfHead : paintSheepHead)(group);
  });
  return middle;
}

/**
 * From the side. A standing sheep has legs, and a sleeping one has a "z".
 * @param {Element} svg
 * @param {Point} feet
  * @param {string} letter
 * @param {boolean} reversed
 */
function paintSheep(svg, [x, y], letter, reversed) {
  const white = letter.toLowerCase() === "w";
  const standing = letter !== letter.toLowerCase();
  const coat = { fill: white ? light : dark, stroke: white ? dark : light, "stroke-width": 0.3 };
  const cy = y - (standing ? 4.2 : 2.5);
  if (standing) {
    shape(svg, "path", { d: `M${x - 2} ${y}v-3m4 0v3`, stroke: dark, "stroke-width": 0.9 });
  }
  shape(svg, "ellipse", { ...coat, cx: x, cy, rx: 4.2, ry: 2.4 });
  shape(svg, "circle", { ...coat, cx: x + (white !== reversed ? 4 : -4), cy: cy + (standing ? -1.2 : 0.9), r: 1.5 });
  if (!standing) {
    letters(svg, [x, cy - 0.3], "z", coat.stroke, 3.6);
  }
}

/** @type {Painter} */
function paintBridge(svg, position, turns) {
  const reversed = turns >= 2;
  const fields = position.split("|").map((field) => field.replace("-", ""));
  const [bank, space, ground] = [36, 14, 48];
  const last = fields.length - 1;
  const tallest = Math.max(1, ...fields.slice(1, last).map((stack) => stack.length));
  const step = Math.min(7, 38 / tallest);
  const width = 2 * bank + space * (last - 1);
  /** @type {(field: number) => number} */
    const fromLeft = (slot) => (slot === 0 ? bank / 2 : slot === last ? width - bank / 2 : bank + space * (slot - 0.5));
  /** @type {(field: number) => number} */
  const across = (field) => fromLeft(reversed ? last - field : field);

  svg.setAttribute("viewBox", `0 0 ${width} 74`);
  shape(svg, "rect", { width, height: 74, rx: 2, fill: "#dcecf4" });
  shape(svg, "rect", { y: ground + 12, width, height: 14, fill: "#6aa7cf" });
  fields.forEach((sheep, field) => {
    const x = across(field);
    const onBank = field === 0 || field === last;
    const floor = onBank ? { width: bank, height: 26, fill: "#7fae68" } : { width: space - 0.6, height: 5, fill: "#86603c" };
    shape(svg, "rect", { ...floor, x: x - floor.width / 2, y: ground });
    letters(svg, onBank ? [x + 12, ground + 22] : [x, ground + 2.6], String(field), onBank ? dark : light, 3.6);
    [...sheep].forEach((letter, index) => {
      /** @type {Point} */
      const inMeadow = [x + 11.5 * ((index % 3) - 1), ground + 2 + 7.5 * Math.floor(index / 3)];
      paintSheep(svg, onBank ? inMeadow : [x, ground - step * index], letter, reversed);
    });
  });
  return (place) => (place === "off" ? [width / 2, 2] : [across(Number(place)), ground - step * tallest - 5]);
}

/** @type {Map<string, {paint: Painter, turnStep: number}>} */
const painters = new Map([
  ["wolf", { paint: paintCheckerboard, turnStep: 1 }],
  ["bridge", { paint: paintBridge, turnStep: 2 }],
]);

/** @type {(game: string) => number} */
const turnStep = (game) => painters.get(game)?.turnStep ?? 1;

/**
 * The quarter turns after which the diagram lies most as the board is seen.
 * @param {string} game
 * @param {string} position
 * @param {Bearing} bearing
 */
function turnsToMatch(game, position, { from, to, angle }) {
  const middle = painters.get(game)?.paint(document.createElement("div"), position, 0);
  const [[x, y], [toX, toY]] = middle ? [middle(from), middle(to)] : [[0, 0], [0, 0]];
  const quarters = (angle - Math.atan2(toY - y, toX - x)) / (Math.PI / 2);
  return Math.round(quarters / turnStep(game)) * turnStep(game);
}

/**
 * @param {Element} svg
 * @param {string} game
 * @param {string} position
 * @param {Arrow[]} arrows
 */
function paintBoard(svg, game, position, arrows, turns = 0) {
  const colours = { move: "#1c6b42", back: "#d1261c", advice: "#1f5fd0", ask: "#f0a000" };
  svg.replaceChildren();
  const middle = painters.get(game)?.paint(svg, position, ((turns % 4) + 4) % 4);
  if (!middle) {
    return;
  }
  for (const arrow of arrows) {
    const [x, y] = middle(arrow.from);
    const [toX, toY] = middle(arrow.to);
    const length = Math.hypot(toX - x, toY - y);
    const paint = { fill: colours[arrow.kind], stroke: light, "stroke-width": 0.3 };
    if (length > 0) {
      const turn = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
      const d = `M1.5 -0.8H${length - 5.5}v-1.6l4 2.4l-4 2.4v-1.6H1.5z`;
      shape(svg, "path", { ...paint, d, transform: `translate(${x} ${y}) rotate(${turn})` });
        } else if (arrow.kind === "ask") {
      shape(svg, "rect", { x: x - 5, y: y - 5, width: 10, height: 10, rx: 1, fill: "none", stroke: paint.fill, "stroke-width": 1.2 });
} else {
      letters(svg, [x, y], "↻", paint.fill, 8);
    }
  }
}
