// The results of earlier draws that are not to be repeated: saved files, or the latest draw of this tab.

import type { JSX } from "preact";
import { useDraws } from "../draw/history";
import { Button, FileButton } from "../ui/fields";
import { useWords } from "../words";
import { Held } from "./NameRules";
import { useRecords } from "./useRecords";

export interface EarlierFile {
  name: string;
  /** Each team, or each person with their thing. */
  rows: string[][];
}

interface Props {
  want: "places" | "teams";
  files: EarlierFile[];
  /** Whether a draw of this tab, by the lines of its CSV, is of the kind that is being made. */
  isAlike(lines: string[]): boolean;
  onChange(files: EarlierFile[]): void;
}

export function EarlierFiles({ want, files, isAlike, onChange }: Props): JSX.Element {
  const t = useWords();
  const { open, problem } = useRecords(want, (reply, name) => {
    const rows = reply.kind === "paired" ? reply.pairs : reply.kind === "teamed" ? reply.teams : [];
    // Two files may have one name, so only the same rows make them the same.
    onChange([...files.filter((file) => JSON.stringify(file.rows) !== JSON.stringify(rows)), { name, rows }]);
  });
  const latest = useDraws().find(({ result }) => isAlike(result.csv.split("\n", 2)));
  const name = latest && t("draw-number", { number: latest.number });
  return (
    <div class="name-rules">
      {files.map((file) => (
        <Held
          text={t("not-repeated", { want, file: file.name })}
          onRemove={() => onChange(files.filter((one) => one !== file))}
        />
      ))}
      {latest && name && !files.some((file) => file.name === name) && (
        <Button look="quiet" once onClick={() => open(new File([latest.result.csv], name))}>
          {t("avoid-latest", { want, number: latest.number })}
        </Button>
      )}
      <FileButton label={t("avoid-saved", { want })} look="quiet" onFile={open} />
      {problem}
    </div>
  );
}
