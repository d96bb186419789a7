import { element } from "./dom.js";
import { ask } from "./server.js";

export async function showScores(root) {
  const report = await ask("GET", "scores");
  const [board, ...chart] = highScores(report);
  const levels = report.everyone.levels.map((level) => [level.level, level]);
  const players = report.players.map((player) => [player.name, player]);
  root.append(board, ...chart, ...table("Level", levels), ...table("Player", players));
}

// The board, and a chart if anything has been won.
export function highScores({ board, everyone }) {
  const entry = ({ name, score }) => element("li", {}, element("bdi", {}, name), element("b", {}, decimals(score)));
  const ranking = board.length ? element("ol", { class: "ranking" }, ...board.map(entry)) : element("p", { class: "notice" }, "Win an arcade round to be the first.");
  return [card("High scores", ranking), ...(everyone.wins ? [card("Wins by attempts", histogram(everyone.wins_by_attempts))] : [])];
}

// A half rounds to even, as in the console.
function decimals(number) {
  return number.toLocaleString("en", { minimumFractionDigits: 2, maximumFractionDigits: 2, roundingMode: "halfEven", useGrouping: false });
}

function histogram(counts) {
  const bars = counts.map((count, index) => {
    const attempts = `${index + 1}${index + 1 === counts.length ? "+" : ""}`;
    const bar = element("span", { class: "bar", "--share": count / Math.max(...counts) });
    return element("li", { "aria-label": `${attempts}: ${count}` }, element("b", {}, count || ""), bar, attempts);
  });
  return element("ol", { class: "histogram" }, ...bars);
}

function table(subject, rows) {
  if (!rows.length) return [];
  const headings = [subject, "Rounds", "Success", "Average attempts", "Best streak"];
  const row = ([name, { rounds, success_rate, average_attempts, best_streak }]) => {
    const figures = [rounds, `${decimals(success_rate)}%`, decimals(average_attempts), best_streak];
    return element("tr", {}, element("th", { scope: "row" }, name), ...figures.map((figure) => element("td", {}, figure)));
  };
  const head = element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading)));
  return [card(`By ${subject.toLowerCase()}`, element("table", {}, head, ...rows.map(row)))];
}

function card(title, content) {
  return element("section", { class: "card" }, element("h2", {}, title), content);
}
