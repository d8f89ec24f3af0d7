// What a pupil would write: a formula step by step, and the picture of a tree.

import type { JSX } from "preact";
import type { Formula, Picture } from "../../generated/protocol";
import { useWords } from "../words";

/** The size of a picture's words, which `picture.rs` lays it out for. */
const TYPE_SIZE = 13;

/** A picture shrinks to fit the screen by this much at most, and then scrolls. */
const LEAST_SCALE = 0.68;

/** On paper, text runs beside a picture that is narrower than this, and is not much wider than it is tall. */
const NARROW = 460;

export function FormulaView({ formula }: { formula: Formula }): JSX.Element {
  const t = useWords();
  return (
    <p class="formula">
      <b>{formula.left}</b>
      {formula.steps.map(({ sign, above, below }) => (
        <span>
          {` ${sign} `}
          {below === null ? (
            <span>{above}</span>
          ) : (
            <span class="quotient">
              <span>{above}</span>
              <span class="unseen"> {t("divided-by")} </span>
              <span>{below}</span>
            </span>
          )}
        </span>
      ))}
    </p>
  );
}

export function PictureView({ picture }: { picture: Picture }): JSX.Element {
  const { title, panels, in_words } = picture;
  const isNarrow = panels.length === 1 && panels.every(({ width, height }) => width < NARROW && height >= 0.6 * width);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, which a keyboard must be able to do
    <figure class={isNarrow ? "picture narrow" : "picture"} aria-label={title} tabIndex={0}>
      {panels.map(({ width, height, strokes, words }) => (
        <svg
          viewBox={`0 0 ${width} ${height}`}
          width={width}
          font-size={TYPE_SIZE}
          style={{ "--least": `${LEAST_SCALE * width}px` }}
          aria-hidden="true"
        >
          {strokes.map(({ points, look }) => (
            <polyline class={look} points={points.join(" ")} />
          ))}
          {words.map(({ x, y, text, look }) => (
            <text class={look} x={x} y={y + 0.35 * TYPE_SIZE}>
              {text}
            </text>
          ))}
        </svg>
      ))}
      <ul class="unseen">
        {in_words.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </figure>
  );
}
