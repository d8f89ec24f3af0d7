import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Question } from "../../generated/protocol";
import { resultOf } from "../draw/history";
import { Keep } from "../draw/Keep";
import { PrizeFields } from "../draw/settings";
import { useAnswer } from "../engine/useAnswer";
import { Entries } from "../list/Entries";
import { ListForm } from "../list/ListForm";
import { useList, withoutListNotes } from "../list/useList";
import { AnswerView } from "../report/AnswerView";
import type { Mender } from "../report/Offers";
import { Button, TextArea } from "../ui/fields";
import { kept, useKept } from "../ui/kept";
import { Bench } from "../ui/layout";
import { key, LANGUAGES, useWords } from "../words";

const USUAL = { sources: "", winners: "1", reserves: "0" };
const keptSettings = kept("rfc3797", USUAL);

export function Rfc3797(): JSX.Element {
  const t = useWords();
  const state = useList("people");
  const { list } = state;
  const [settings, setSettings] = useKept(keptSettings);
  const set = (changes: Partial<typeof USUAL>): void => setSettings({ ...settings, ...changes });
  const id = useId();
  const [mended, setMended] = useState<{ from: string; to: string }>();
  const sources = settings.sources.split("\n").filter((line) => line.trim());
  const [winners, reserves] = [settings.winners, settings.reserves.trim() || "0"];
  const question: Question | undefined = list && { ask: "rfc3797", list, winners, reserves, randomness: { sources } };
  const isReady = state.isRead && sources.length > 0;
  const result = useAnswer(isReady ? question : undefined, { languages: LANGUAGES, data: "csv" });
  const mender: Mender = (fix) => {
    if (fix.kind !== "retype" && fix.kind !== "sources") return undefined;
    return () => {
      set({ sources: sources.flatMap((source) => (source === fix.old ? fix.new : source)).join("\n") });
      setMended({ from: settings.sources, to: keptSettings.value.sources });
      document.getElementById(id)?.focus();
    };
  };

  const form = (
    <>
      <TextArea
        id={id}
        label={t("rfc-sources")}
        placeholder={"9319\n2 5 12 8 10"}
        rows={4}
        value={settings.sources}
        onChange={(text) => set({ sources: text })}
      />
      {mended?.to === settings.sources && (
        <div class="row tools">
          <Button look="quiet" once onClick={() => set({ sources: mended.from })}>
            {t("undo")}
          </Button>
        </div>
      )}
      <PrizeFields prizes={settings} set={set} />
    </>
  );
  return (
    <Bench list={<ListForm state={state} />} form={form} how={key("how-rfc3797")}>
      {(state.lack || sources.length === 0) && <p class="faint">{t(state.lack ?? key("sources-are-empty"))}</p>}
      {isReady && (
        <div class="result ranked">
          <AnswerView answer={withoutListNotes(result, state)} mender={mender} />
          {result.state === "done" && result.answered && <Keep result={resultOf(result.answered, state)} canPrint />}
        </div>
      )}
      <Entries state={state} />
    </Bench>
  );
}
