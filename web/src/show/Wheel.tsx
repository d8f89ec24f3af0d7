// A wheel whose slices are the chances that the library gave.

import { arc } from "d3-shape";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useWords } from "../words";

const RADIUS = 100;
const TURNS = 6;
const COLOURS = 7;
/** The room along a radius for a name, and the width of a letter as a share of its height. */
const NAME_ROOM = 66;
const LETTER = 0.56;
const [SMALLEST_TYPE, LARGEST_TYPE] = [3.2, 11];

interface Props {
  names: string[];
  slices: number[];
  /** The slice that it turns to. */
  stop?: number;
  /** How long the turning takes. */
  milliseconds: number;
}

export function Wheel({ names, slices, stop, milliseconds }: Props): JSX.Element {
  const t = useWords();
  // In turns, clockwise from the top. The pointer is on the right, where a name reads level.
  let end = 0;
  const parts = slices.map((share, i) => {
    end += share;
    return { name: names[i] ?? "", start: end - share, share, isStop: i === stop };
  });
  // Always stopping in the middle would look staged.
  const within = useMemo(() => 0.15 + 0.7 * Math.random(), []);
  const winner = parts.find(({ isStop }) => isStop);
  const turned = winner ? TURNS + 0.25 - (winner.start + within * winner.share) : 0;
  const shown = parts.filter(({ share }) => share > 0);
  return (
    <div class="wheel" role="img" aria-label={t("show-wheel", { count: shown.length })}>
      <svg
        viewBox="-101 -101 202 202"
        aria-hidden="true"
        style={{ rotate: `${turned}turn`, transitionDuration: `${milliseconds}ms` }}
      >
        {shown.map((part, i) => (
          // The last slice touches the first, and must not share its colour.
          <Slice key={i} {...part} colour={i === shown.length - 1 && i > 0 && i % COLOURS === 0 ? 3 : i % COLOURS} />
        ))}
        <circle r="9" />
      </svg>
    </div>
  );
}

function Slice(props: { name: string; start: number; share: number; colour: number }): JSX.Element {
  const { name, start, share, colour } = props;
  const [startAngle, endAngle] = [2 * Math.PI * start, 2 * Math.PI * (start + share)];
  const letters = [...name];
  const tallest = Math.min(LARGEST_TYPE, 0.45 * RADIUS * (endAngle - startAngle));
  const size = Math.min(tallest, Math.max(5, NAME_ROOM / LETTER / letters.length));
  const most = Math.round(NAME_ROOM / LETTER / size);
  return (
    <g>
      <path
        d={arc()({ innerRadius: 0, outerRadius: RADIUS, startAngle, endAngle }) ?? ""}
        style={{ fill: `var(--slice-${colour})` }}
      />
      {size >= SMALLEST_TYPE && (
        <text x={RADIUS - 9} font-size={size} transform={`rotate(${360 * (start + share / 2) - 90})`}>
          {letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : name}
        </text>
      )}
    </g>
  );
}
