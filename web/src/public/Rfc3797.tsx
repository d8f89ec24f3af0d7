import type { JSX } from "preact";
import { Keep } from "../draw/history";
import { ListForm } from "../draw/ListForm";
import { Entries, isRead, PrizeFields, withoutListNotes } from "../draw/parts";
import { useList } from "../draw/useList";
import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import { TextArea } from "../ui/fields";
import { type Kept, useKept } from "../ui/hooks";
import { Bench } from "../ui/layout";
import { key, LANGUAGES, useWords } from "../words";

const USUAL = { sources: "", winners: "1", reserves: "0" };
const kept: Kept<typeof USUAL> = { value: USUAL };

export function Rfc3797(): JSX.Element {
  const t = useWords();
  const state = useList();
  const { list } = state;
  const [settings, setSettings] = useKept(kept);
  const set = (changes: Partial<typeof USUAL>): void => setSettings({ ...settings, ...changes });
  const sources = settings.sources.split("\n").filter((line) => line.trim());
  const entries = useAnswer(list && { question: { ask: "lines" }, list });
  const question = { ask: "rfc3797", ...settings, randomness: { sources } };
  const isReady = isRead(state, entries) && sources.length > 0;
  const result = useAnswer(isReady ? { question, list, languages: LANGUAGES, data: "csv" } : undefined);
  const mend = (fix: string, input: string | null): void =>
    set({ sources: sources.map((source) => (source === input ? fix : source)).join("\n") });

  const form = (
    <>
      <ListForm state={state} />
      <TextArea
        label={t("rfc-sources")}
        placeholder={"9319\n2 5 12 8 10"}
        rows={4}
        value={settings.sources}
        onChange={(text) => set({ sources: text })}
      />
      <PrizeFields prizes={settings} set={set} />
    </>
  );
  return (
    <Bench form={form} how={key("how-rfc3797")}>
      {(!list || sources.length === 0) && <p class="faint">{list ? t("sources-are-empty") : t("list-is-empty")}</p>}
      {isReady && (
        <div class="result ranked">
          <AnswerView answer={withoutListNotes(result, entries)} onFix={mend} />
          {result.state === "done" && result.reply?.data && <Keep reply={result.reply} canPrint />}
        </div>
      )}
      <Entries state={state} entries={entries} silent={isReady} />
    </Bench>
  );
}
