// A plain text box over a coloured copy of its text, so that typing, undoing and screen readers work as usual.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Refusal } from "../../generated/protocol";
import { useWords } from "../words";

/** Past this length a program is shown without colours, to keep typing quick. */
const LONGEST_COLOURED = 30_000;

const TOKENS = /(?<comment>\\[^\\]*\\?)|(?<text>"[^"]*"?)|(?<number>\d+)|(?<variable>[A-Z_]+)|(?<word>[a-z]+)|./gsu;
const KEYWORDS = new Set(["output", "named", "function", "result", "if", "else", "loop", "over", "set", "to"]);

interface Props {
  program: string;
  wrong: Refusal["span"];
  onChange(program: string): void;
}

function coloured(program: string, wrong: Props["wrong"]): JSX.Element[] {
  // Spans count characters, and strings count UTF-16 units. A mistake at the very end marks what comes before it.
  const units = (characters: number): number => [...program].slice(0, characters).join("").length;
  const start = wrong ? Math.min(units(wrong.start), program.trimEnd().length - 1) : -1;
  const end = wrong ? Math.max(units(wrong.end), start + 1) : -1;
  return [...program.matchAll(TOKENS)].map(({ 0: text, index, groups = {} }) => {
    const kind = KEYWORDS.has(text) ? "keyword" : Object.keys(groups).find((name) => groups[name] !== undefined);
    const isWrong = index < end && index + text.length > start;
    return <span class={`syntax-${kind ?? "sign"}${isWrong ? " wrong" : ""}`}>{text}</span>;
  });
}

export function Editor({ program, wrong, onChange }: Props): JSX.Element {
  const t = useWords();
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{t("program")}</label>
      <div class="editor">
        <pre aria-hidden="true">
          {program.length > LONGEST_COLOURED ? program : coloured(program, wrong)}
          {"\n"}
        </pre>
        <textarea
          id={id}
          value={program}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={!!wrong}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </div>
    </div>
  );
}
