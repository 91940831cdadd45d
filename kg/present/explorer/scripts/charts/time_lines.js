// Draws figures over time: a line for each voice, a band for its ranges, and a bar under each conflict.

import { addressWith, param } from "kg/address.js";
import { drawnFigure, drawnValues, seriesMark } from "kg/charts/figure_marks.js";
import { chartKey, chartSvg, chartText, NARROW } from "kg/charts/frame.js";
import { linearScale, logScale, tickWriter, timeScale } from "kg/charts/scales.js";
import { chartFont, textWidth } from "kg/charts/text.js";
import { pointerArea } from "kg/charts/time_pointer.js";
import { extent, firstOfEach } from "kg/collections.js";
import { svg } from "kg/dom.js";
import { marked } from "kg/parts/cards.js";
import { counted, SEVERITIES, verdictName, verdictTone } from "kg/words.js";

/** @import { KeyEntry, Moment, NamedLine, TimeView } from "kg/types/charts.js" */
/** @import { Claim } from "kg/types/data.js" */

/** As many as have a colour of their own. The rest are grey. */
export const SERIES = 12;
const ENDS = /** @type {const} */ (["low", "high"]);
const STRIP = 22;
// With less room than this for each figure, marks would hide their line.
const MARK_ROOM = 22;
const SHORT_RUN = 3;
// A straight stroke across more of the others' dates than this would seem to disagree with them.
const LONGEST_BRIDGE = 5;

/**
 * A figure's place. `low` and `high` are the heights of its ends, and `line` that of its best or
 * only value: a bare range has none, since its middle is nobody's figure.
 * @typedef {{claim: Claim, x: number, low: number, high: number, line?: number, afterGap: boolean, bridged: boolean}} Spot
 */

/** @param {TimeView} view @param {number} width */
export function drawTimeline(view, width) {
  const { moments, lines, chosen, logarithmic } = view;
  /** @param {number} value */
  const hasPlace = (value) => !logarithmic || value > 0;
  const values = lines
    .flatMap((line) => line.points.flatMap(({ claim }) => drawnValues(claim)))
    .filter(hasPlace);
  if (!values.length)
    return chartSvg(view.title, width, 30, chartText(0, 12, "aside", "No figure to draw."));
  const names = chartKey(namesKey(lines), width, 0);
  const top = names.bottom + 32;
  const bottom = top + (width < NARROW ? 230 : 292);
  const scale = logarithmic
    ? logScale(values, bottom, top, 26)
    : linearScale(values, bottom, top, 40);
  const tick = tickWriter(scale);
  const left =
    8 +
    extent(
      scale.ticks.map((value) => textWidth(tick(value), chartFont())),
      0,
      0,
    )[1];
  const time = timeScale(moments[0].day, moments.at(-1).day, left + 10, width - 18, view.each);
  /** @param {number} value */
  const height = (value) => (hasPlace(value) ? scale.at(value) : bottom);
  const spots = lines.map((line) => spotsOf(line, view, time.at, height, hasPlace));
  const atOdds = moments.filter((moment) => moment.finding);
  const floor = bottom + (atOdds.length ? STRIP : 0);
  const step = (width - left) / moments.length;
  const key = chartKey([...marksKey(spots), ...conflictKey(atOdds)], width, floor + 26);
  return chartSvg(
    view.title,
    width,
    key.bottom,
    names.marks,
    scale.ticks.map((value) => [
      svg("line", {
        x1: left,
        x2: width,
        y1: scale.at(value),
        y2: scale.at(value),
        class: value ? "rule" : "parity",
      }),
      chartText(left - 6, scale.at(value), "tick end", tick(value)),
    ]),
    time.ticks.map((day) => {
      const [x, half] = [time.at(day), textWidth(time.label(day), chartFont()) * 0.45];
      return [
        svg("line", { x1: x, x2: x, y1: top, y2: floor + 4, class: "grid" }),
        chartText(Math.max(half, Math.min(x, width - half)), floor + 13, "tick", time.label(day)),
      ];
    }),
    atOdds.map((moment) =>
      conflictBar(
        moment,
        time.at(moment.day),
        floor,
        step < 4 ? Math.max(1, step) : Math.min(step * 0.6, 6),
      ),
    ),
    chosen &&
      svg("line", {
        x1: time.at(chosen.day),
        x2: time.at(chosen.day),
        y1: top,
        y2: floor,
        class: "chosen-date",
      }),
    lines.map((line, index) => drawLine(line, spots[index])),
    peakLabel(view, time.at, top - 21, width),
    key.marks,
    pointerArea(view, time.at, { x: left, y: top, width: width - left, height: floor - top }),
  );
}

/**
 * @param {NamedLine} line
 * @param {TimeView} view
 * @param {(day: number) => number} across
 * @param {(value: number) => number} height
 * @param {(value: number) => boolean} hasPlace
 */
function spotsOf({ points, dimmed }, { moments, lines }, across, height, hasPlace) {
  const turns = new Map(moments.map((moment, turn) => [moment, turn]));
  const pickedOut = !dimmed && lines.some((line) => line.dimmed);
  /** @type {Spot[]} */
  const spots = [];
  let [broken, lastTurn] = [false, 0];
  for (const { claim, moment, afterGap } of points) {
    const values = drawnValues(claim);
    const [low, high] = extent(values);
    const best = drawnFigure(claim).best ?? (low === high ? low : undefined);
    const placed = values.some(hasPlace);
    if (placed) {
      spots.push({
        claim,
        x: across(moment.day),
        low: height(low),
        high: height(high),
        line: best === undefined ? undefined : height(best),
        afterGap: afterGap || broken,
        // A bridge only helps the eye to follow one line among several.
        bridged:
          lines.length > 1 &&
          spots.length > 0 &&
          (pickedOut || turns.get(moment) - lastTurn <= LONGEST_BRIDGE),
      });
      lastTurn = turns.get(moment);
    }
    // No line runs through a rejected figure.
    broken = !placed || claim.isRejected;
  }
  return spots;
}

/** @param {number[][]} corners */
function through(corners) {
  return corners
    .map((corner, index) => (index ? "L" : "M") + corner.map((n) => n.toFixed(1)).join(" "))
    .join("");
}

/** @param {NamedLine} line @param {Spot[]} spots */
function drawLine({ name, series, dimmed }, spots) {
  const standing = spots.filter((spot) => !spot.claim.isRejected);
  /** @type {Spot[][]} */
  const runs = [];
  for (const spot of standing) {
    if (spot.afterGap || !runs.length) runs.push([]);
    runs.at(-1).push(spot);
  }
  /** @param {string} kind @param {string[]} pieces */
  const path = (kind, pieces) =>
    pieces.some(Boolean) && svg("path", { d: pieces.join(""), class: kind });
  /** @param {Spot[]} run @param {"low" | "high"} end */
  const edge = (run, end) => run.map((spot) => [spot.x, spot[end]]);
  /** The line parts to follow both ends of a bare range. @param {Spot[]} run */
  const strands = (run) =>
    ENDS.slice(0, run.some((spot) => spot.line === undefined) ? 2 : 1)
      .map((end) => through(run.map((spot) => [spot.x, spot.line ?? spot[end]])))
      .join("");
  const withMarks = runs.flatMap((run) =>
    run.length <= SHORT_RUN || run.at(-1).x - run[0].x >= MARK_ROOM * (run.length - 1) ? run : [],
  );
  const ranged = runs.filter((run) => run.some((spot) => spot.low !== spot.high));
  return svg(
    "g",
    {
      class: `line series-${Math.min(series, SERIES)} ${dimmed ? "dimmed" : ""}`,
      "aria-label": name,
      role: "img",
    },
    path(
      "loose",
      ranged.map((run) => `${through([...edge(run, "high"), ...edge(run, "low").reverse()])}z`),
    ),
    path(
      "bridge",
      runs
        .slice(1)
        .map((run, index) => (run[0].bridged ? strands([runs[index].at(-1), run[0]]) : "")),
    ),
    path("stroke", runs.filter((run) => run.length > 1).map(strands)),
    path(
      "whisker",
      withMarks.map(({ x, low, high }) =>
        low === high
          ? ""
          : through([
              [x, low],
              [x, high],
            ]),
      ),
    ),
    path("stroke open-end", standing.map(openEnd)),
    withMarks.map(
      ({ x, line }) => line !== undefined && seriesMark(Math.min(series, SERIES), x, line, 0.65),
    ),
    path(
      "stroke cross",
      spots.map((spot) => (spot.claim.isRejected ? cross(spot.x, spot.line ?? spot.high) : "")),
    ),
  );
}

/** @param {Claim} claim @returns {number} Up is -1, down 1, and neither 0. */
function openWay({ figure }) {
  return (
    Number(figure.kind === "at_most") -
    Number(figure.kind === "at_least" || Boolean(figure.openTop))
  );
}

/** @param {Spot} spot */
function openEnd({ claim, x, low, high }) {
  const way = openWay(claim);
  return way ? arrow(x, way < 0 ? high : low, way) : "";
}

/** @param {number} x @param {number} y @param {number} way */
function arrow(x, y, way) {
  return `M${x} ${y}v${12 * way}m-3 ${-4 * way}l3 ${4 * way}l3 ${-4 * way}`;
}

/** @param {number} x @param {number} y */
function cross(x, y) {
  return `M${x - 4} ${y - 4}l8 8m0 -8l-8 8`;
}

/** @param {Moment} moment @param {number} x @param {number} floor @param {number} width */
function conflictBar({ finding, verdict, severity }, x, floor, width) {
  const height = 4 + 4 * Math.max(0, SEVERITIES.indexOf(severity));
  const tone = verdictTone({ ...finding, verdict });
  return svg("rect", {
    x: x - width / 2,
    y: floor - height,
    width,
    height,
    class: `conflict ${tone} ${finding.status === "settled" ? "loose" : "solid"}`,
  });
}

/**
 * @param {TimeView} view
 * @param {(day: number) => number} across
 * @param {number} y
 * @param {number} width
 */
function peakLabel({ lines }, across, y, width) {
  const points = lines.flatMap((line) => (line.dimmed ? [] : line.points));
  /** @param {{claim: Claim}} point */
  const top = ({ claim }) => extent(drawnValues(claim))[1];
  const peak = points.reduce((a, b) => (top(b) > top(a) ? b : a), points[0]);
  if (!peak || top(peak) === -Infinity) return false;
  const text = `Highest (${peak.moment.label}): ${marked(peak.claim, drawnFigure(peak.claim).text)}`;
  const room = textWidth(text, chartFont());
  const x = Math.max(0, Math.min(across(peak.moment.day) - room / 2, width - room));
  return room <= width && chartText(x, y, "aside", text);
}

/** A click on a name picks out its line. @param {NamedLine[]} lines @returns {KeyEntry[]} */
function namesKey(lines) {
  const others = lines.filter((line) => line.series >= SERIES).length;
  /** @param {number} series @returns {KeyEntry[1]} */
  const sample = (series) => (x, y) => [
    svg("path", { d: `M${x} ${y}h28`, class: `stroke series-${series}` }),
    seriesMark(series, x + 14, y, 0.8),
  ];
  /** @type {KeyEntry[]} */
  const entries = lines
    .filter((line) => line.series < SERIES)
    .map(({ name, series, dimmed }) => [
      name,
      sample(series),
      lines.length > 1 && {
        href: addressWith({ line: param("line") === name ? "" : name }),
        class: dimmed ? "key dimmed" : "key",
        "data-key": `line ${name}`,
      },
    ]);
  return others
    ? [...entries, [`${counted(others, "shorter line")}, named in the table`, sample(SERIES)]]
    : entries;
}

/** @param {Spot[][]} lines @returns {KeyEntry[]} */
function marksKey(lines) {
  const spots = lines.flat();
  /** @type {[string, boolean, string, (x: number, y: number) => string][]} */
  const marks = [
    [
      "A range; a line within it is the best estimate",
      spots.some((spot) => spot.low !== spot.high),
      "loose",
      (x, y) => `M${x} ${y - 6}h28v12h-28z`,
    ],
    [
      "No figure drawn in between",
      lines.some((own) => own.some((spot) => spot.afterGap && spot.bridged)),
      "bridge",
      (x, y) => `M${x} ${y}h28`,
    ],
    [
      "Or more",
      spots.some(({ claim }) => openWay(claim) < 0),
      "stroke",
      (x, y) => arrow(x + 22, y + 6, -1),
    ],
    [
      "Or fewer",
      spots.some(({ claim }) => openWay(claim) > 0),
      "stroke",
      (x, y) => arrow(x + 22, y - 6, 1),
    ],
    ["Rejected", spots.some(({ claim }) => claim.isRejected), "stroke", (x, y) => cross(x + 22, y)],
  ];
  return marks
    .filter(([, present]) => present)
    .map(([name, , kind, outline]) => [
      name,
      (x, y) => svg("path", { d: outline(x, y), class: `calm ${kind}` }),
    ]);
}

/** @param {Moment[]} atOdds @returns {KeyEntry[]} */
function conflictKey(atOdds) {
  /** @param {Moment} moment */
  const nameOf = ({ finding, verdict }) =>
    finding.status === "settled"
      ? `${verdictName(verdict)}, settled`
      : `${verdictName(verdict)}: minor to extreme`;
  return firstOfEach(atOdds, nameOf).map((moment) => [
    nameOf(moment),
    (x, y) =>
      SEVERITIES.map((severity, index) =>
        conflictBar({ ...moment, severity }, x + 6 + 6 * index, y + 7, 4),
      ),
  ]);
}
