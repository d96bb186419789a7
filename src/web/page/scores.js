// The high scores and the statistics.

import { element } from "./dom.js";
import { ask } from "./server.js";
import { withWaitingSign } from "./status.js";

/**
 * @typedef {{ name: string, score: number }} Entry
 * @typedef {{ rounds: number, wins: number, success_rate: number, average_attempts: number, best_streak: number, wins_by_attempts: number[] }} Summary
 * @typedef {Summary & { levels: (Summary & { level: string })[] }} Standing
 * @typedef {{ board: Entry[], everyone: Standing, players: (Standing & { name: string })[] }} Report
 * @typedef {Summary & { name: string }} Row
 */

/** @returns {Promise<Report>} */
export function fetchScores() {
  return ask("GET", "scores");
}

/** @param {HTMLElement} root */
export async function showScores(root) {
  const report = await withWaitingSign(fetchScores());
  const [board, ...chart] = highScores(report);
  const levels = report.everyone.levels.map((level) => ({ ...level, name: level.level }));
  root.append(board, ...chart, ...table("Level", levels), ...table("Player", report.players));
}

/**
 * Returns the board, and a chart if anything has been won.
 * @param {Report} report
 */
export function highScores({ board, everyone }) {
  /** @param {Entry} entry */
  const entry = ({ name, score }) => element("li", {}, element("bdi", {}, name), element("b", {}, decimals(score)));
  const ranking = board.length ? element("ol", { class: "ranking" }, ...board.map(entry)) : element("p", { class: "notice" }, "Win an arcade round to be the first.");
  return [card("High scores", ranking), ...(everyone.wins ? [card("Wins by attempts", histogram(everyone.wins_by_attempts))] : [])];
}

/**
 * A half rounds to even, as in the console.
 * @param {number} number
 */
export function decimals(number) {
  return number.toLocaleString("en", { minimumFractionDigits: 2, maximumFractionDigits: 2, roundingMode: "halfEven", useGrouping: false });
}

/** @param {number[]} counts */
function histogram(counts) {
  const bars = counts.map((count, index) => {
    const attempts = `${index + 1}${index + 1 === counts.length ? "+" : ""}`;
    const bar = element("span", { class: "bar", "--share": count / Math.max(...counts) });
    return element("li", { "aria-label": `${attempts}: ${count}` }, element("b", {}, count ? String(count) : ""), bar, attempts);
  });
  return element("ol", { class: "histogram" }, ...bars);
}

/**
 * @param {string} subject
 * @param {Row[]} rows
 */
function table(subject, rows) {
  if (!rows.length) return [];
  const headings = [subject, "Rounds", "Success", "Average attempts", "Best streak"];
  /** @param {Row} row */
  const row = ({ name, rounds, success_rate, average_attempts, best_streak }) => {
    const figures = [rounds, `${decimals(success_rate)}%`, decimals(average_attempts), best_streak];
    return element("tr", {}, element("th", { scope: "row" }, name), ...figures.map((figure) => element("td", {}, String(figure))));
  };
  const head = element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading)));
  const title = `By ${subject.toLowerCase()}`;
  // A table that is too wide scrolls, which the keyboard can do only if it has the focus.
  const frame = element("div", { class: "table-frame", role: "group", "aria-label": title, tabindex: 0 });
  frame.append(element("table", {}, head, ...rows.map(row)));
  return [card(title, frame)];
}

/**
 * @param {string} title
 * @param {Node} content
 */
export function card(title, content) {
  return element("section", { class: "card" }, element("h2", {}, title), content);
}
