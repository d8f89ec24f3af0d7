// The drawing of a chart: bars, or lines when there are too many, with observed counts as dots upon them.

import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import type { JSX } from "preact";
import type { Chart } from "../../generated/protocol";
import { useLanguage } from "../words";
import { labelled, markedSkips } from "./axis";

const MARGIN = { top: 10, right: 8, bottom: 44, left: 54 };
const COLOURS = 7;
const DASHES = [undefined, "7 4", "2 4", "10 3 2 3"];
const CHARACTER_WIDTH = 8;
const MOST_GROUPED_BARS = 60;

/** The room that an upright label takes, and the characters that it has on a screen. */
const UPRIGHT_WIDTH = 15;
const LONGEST_UPRIGHT = 24;

function exactSeries(chart: Chart): number[] {
  return chart.series.map((_, i) => i).filter((i) => !chart.observed.includes(i));
}

/** An observed series has the place and the colour of the one before it. */
function placeOf(chart: Chart, series: number): number {
  return exactSeries(chart).filter((other) => other <= series).length - 1;
}

function hasLines(chart: Chart): boolean {
  const count = exactSeries(chart).length;
  return count > 1 && chart.ordered && (count > 3 || count * chart.rows.length > MOST_GROUPED_BARS);
}

const stepOf = (chart: Chart, width: number): number => (width - MARGIN.left - MARGIN.right) / chart.rows.length;

export function rowAt(chart: Chart, width: number, x: number): number {
  return Math.max(0, Math.min(chart.rows.length - 1, Math.floor((x - MARGIN.left) / stepOf(chart, width))));
}

export function Swatch({ chart, series }: { chart: Chart; series: number }): JSX.Element {
  const place = placeOf(chart, series);
  return (
    <svg class={`swatch series-${place % COLOURS}`} viewBox="0 0 22 12" aria-hidden="true">
      {chart.observed.includes(series) ? (
        <circle class="dot" cx="11" cy="6" r="4" />
      ) : hasLines(chart) ? (
        <path class="line" d="M0 6h22" stroke-dasharray={DASHES[place % DASHES.length]} />
      ) : (
        <rect class="bar" x="5" width="12" height="12" rx="2" />
      )}
    </svg>
  );
}

/** The least width at which every bar that has a name shows it. Numbers in order need only some of theirs. */
export function widthForNames(chart: Chart): number {
  return MARGIN.left + MARGIN.right + (chart.ordered ? 0 : chart.rows.length * UPRIGHT_WIDTH);
}

interface Props {
  chart: Chart;
  width: number;
  chosen?: number;
  /** Cuts no label, for paper or a picture, where no pointer can ask for the rest. */
  isStill?: boolean;
}

export function Plot({ chart, width, chosen, isStill }: Props): JSX.Element {
  const language = useLanguage();
  const { rows } = chart;
  const step = stepOf(chart, width);
  const longest = rows.reduce((most, row) => Math.max(most, row.label.length), 0);
  const across = (longest * 1.15 + 0.3) * CHARACTER_WIDTH;
  const isUpright = !chart.ordered && across > step;
  const room = isStill ? longest : Math.min(longest, LONGEST_UPRIGHT);
  const bottom = Math.max(210, Math.min(330, width * 0.45)) - MARGIN.bottom;
  const height = bottom + MARGIN.bottom + (isUpright ? (room - 1) * CHARACTER_WIDTH : 0);
  const left = (row: number): number => MARGIN.left + row * step;
  const exact = exactSeries(chart);
  const heightOf = (row: number, series: number): number => rows[row]?.points[series]?.height ?? 0;
  const heights = rows.flatMap((row) => row.points.map((point) => point.height ?? 0));
  const top = heights.reduce((most, one) => Math.max(most, one), 0);
  // A mean can be below zero.
  const floor = heights.reduce((least, one) => Math.min(least, one), 0);
  const y = scaleLinear([floor, top || (floor ? 0 : 1)], [bottom, MARGIN.top]).nice(5);
  const format = new Intl.NumberFormat(language, { maximumSignificantDigits: 3 });
  const isLines = hasLines(chart);
  const barWidth = Math.min(step * (step > 5 ? 0.8 : 1), 120) / exact.length;
  const middle = (row: number, place: number): number =>
    left(row) + step / 2 + (isLines ? 0 : (place - (exact.length - 1) / 2) * barWidth);

  const bars = (series: number, place: number): JSX.Element[] =>
    rows.map(({ mark }, row) => (
      <rect
        class={chart.has_marks && exact.length === 1 ? `bar mark-${mark}` : "bar"}
        x={middle(row, place) - barWidth / 2}
        y={y(Math.max(0, heightOf(row, series)))}
        width={barWidth}
        height={Math.abs(y(0) - y(heightOf(row, series)))}
        rx={Math.min(3, barWidth / 6)}
      />
    ));
  const path = (series: number): string =>
    line().defined((_, row) => rows[row]?.points[series]?.height !== null)(
      rows.map((_, row) => [middle(row, 0), y(heightOf(row, series))]),
    ) ?? "";

  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {exact.length > 1 &&
        rows.map(
          ({ mark }, row) => mark !== "none" && <rect class="band" x={left(row)} width={step} height={bottom} />,
        )}
      {chosen !== undefined && <rect class="cursor" x={left(chosen)} width={step} height={bottom} />}
      {y.ticks(5).map((tick) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`}>
          <path class="rule" d={`M${MARGIN.left} 0H${width - MARGIN.right}`} />
          <text x={MARGIN.left - 8} y={4} text-anchor="end">
            {chart.of_chances ? `${format.format(tick * 100)} %` : format.format(tick)}
          </text>
        </g>
      ))}
      {exact.map((series, place) => (
        <g class={`series-${place % COLOURS}`}>
          {isLines ? (
            <path class="line" d={path(series)} stroke-dasharray={DASHES[place % DASHES.length]} />
          ) : (
            bars(series, place)
          )}
        </g>
      ))}
      {chart.observed.map((series) =>
        rows.map((_, row) => (
          <circle
            class="dot"
            cx={middle(row, placeOf(chart, series))}
            cy={y(heightOf(row, series))}
            r={Math.max(2, Math.min(5, step / 4))}
          />
        )),
      )}
      {markedSkips(chart).map((row) => (
        <path class="skip" d={`M${left(row) - 4} ${bottom + 5}l4 -10m0 10l4 -10`} />
      ))}
      {labelled(chart, (isUpright ? UPRIGHT_WIDTH : across) / step).map((row) => {
        const [x, label] = [left(row) + step / 2, rows[row]?.label ?? ""];
        // A label at the right end is moved in until it is whole.
        const furthest = width - (label.length * CHARACTER_WIDTH) / 2;
        return isUpright ? (
          <text transform={`translate(${x + 4} ${bottom + 8}) rotate(-90)`} text-anchor="end">
            {label.length > room ? `${label.slice(0, room - 1)}…` : label}
          </text>
        ) : (
          <text x={Math.min(x, furthest)} y={bottom + 18} text-anchor="middle">
            {label}
          </text>
        );
      })}
      <text x={(MARGIN.left + width - MARGIN.right) / 2} y={height - 4} text-anchor="middle">
        {chart.label_heading}
      </text>
    </svg>
  );
}
