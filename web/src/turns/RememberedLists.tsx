// Several named lists with their turns, kept on the device for whoever asks for that.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isPromised } from "../device/stored";
import { keptDraft, NO_CHOICES, replace } from "../list/draft";
import { askFirst } from "../ui/asking";
import { Dialog } from "../ui/Dialog";
import { Button, TextField } from "../ui/fields";
import { useWords } from "../words";
import { asLines, type Remembered, remembered, store, titled } from "./remembered";
import { keptOpened, keptTurns } from "./state";
import type { TurnsState } from "./useTurns";

export function RememberedLists({ taking: { roster, turns, query, change } }: { taking: TurnsState }): JSX.Element {
  const t = useWords();
  const { lists, hasFailed } = remembered.value;
  const [isNaming, setNaming] = useState(false);
  // Those who are unticked are absent, and still of the list.
  const everyone = roster?.people.map(({ name }) => name);
  const names = everyone && asLines(everyone);
  const hasTheseNames = (list: Remembered): boolean => list.names.join("\n") === names?.join("\n");
  const isSettled = !!names && !query;
  const linked = isSettled ? titled(turns.title) : undefined;
  const current = linked && hasTheseNames(linked) ? linked : undefined;
  const outdated = isSettled && !current && titled(turns.title ?? turns.formerTitle);

  const open = ({ title, names, called }: Remembered): void => {
    replace({ text: names.join("\n"), choices: { ...NO_CHOICES, split: "lines", header: false } });
    keptOpened.value = null;
    keptTurns.value = { called, absent: [], title };
  };
  const forget = ({ title }: Remembered): void => {
    if (store(title) && title === turns.title) keptTurns.value = { ...keptTurns.value, title: undefined };
  };
  const remember = async (title: string): Promise<void> => {
    setNaming(false);
    if (!names || (titled(title) && !(await askFirst(t("remembered-is-replaced", { title }), t("replace-remembered")))))
      return;
    // The turns take these names first, so that the remembered list is not corrected a second time.
    change((now) => now);
    const { called } = keptTurns.value;
    if (store(title, { title, names, called })) keptTurns.value = { ...keptTurns.value, title };
  };
  const { text, bytes } = keptDraft.value;
  const isListLost = !!(bytes ?? text.trim()) && (roster?.hasOtherColumns || !lists.some(hasTheseNames));
  const areTurnsLost = turns.called.length > 0 && !turns.title;
  const loss = [isListLost && t("list-is-replaced"), areTurnsLost && t("turns-are-lost")].filter(Boolean).join(" ");
  return (
    <fieldset class="field name-rules">
      <legend>{t("remembered-lists")}</legend>
      {lists.map((list) => (
        <p key={list.title} class="held">
          <bdi>{list.title}</bdi>
          <Button
            look="quiet"
            label={list === current ? undefined : t("open-remembered", { title: list.title })}
            once
            disabled={list === current}
            warning={loss || undefined}
            onClick={() => open(list)}
          >
            {list === current ? t("remembered-is-open") : t("open-it")}
          </Button>
          <Button
            look="quiet"
            label={t("forget-remembered", { title: list.title })}
            warning={t("remembered-is-lost", { title: list.title })}
            onClick={() => forget(list)}
          >
            {t("forget-it")}
          </Button>
        </p>
      ))}
      {outdated && (
        <div class="note">
          <p>
            {linked
              ? t("remembered-has-other-names", { title: outdated.title })
              : t("remembered-lacks-turns", { title: outdated.title })}
          </p>
          <Button once onClick={() => remember(outdated.title)}>
            {t("update-remembered", { title: outdated.title })}
          </Button>
        </div>
      )}
      {!current && (
        <Button look="quiet" once disabled={!isSettled} onClick={() => setNaming(true)}>
          {t("remember-list")}
        </Button>
      )}
      <small>{linked ? t("turns-are-remembered") : t("turns-end-with-tab")}</small>
      {linked && !isPromised.value && <small>{t("lists-may-go")}</small>}
      {hasFailed && (
        <p class="problem" role="alert">
          {t("remembering-failed")}
        </p>
      )}
      {isNaming && (
        <Naming
          usual={turns.title ?? ""}
          unticked={everyone?.filter((name) => !roster?.ticked.has(name)).length ?? 0}
          onNamed={remember}
          onCancel={() => setNaming(false)}
        />
      )}
    </fieldset>
  );
}

function Naming(props: {
  usual: string;
  unticked: number;
  onNamed(title: string): void;
  onCancel(): void;
}): JSX.Element {
  const t = useWords();
  const [title, setTitle] = useState(props.usual);
  return (
    <Dialog title={t("remember-on-device")} onCancel={props.onCancel}>
      <p>{t("who-can-read")}</p>
      {props.unticked > 0 && <p class="note">{t("unticked-are-remembered", { count: props.unticked })}</p>}
      <TextField label={t("list-title")} value={title} onChange={setTitle} />
      <div class="row">
        <Button once onClick={props.onCancel}>
          {t("cancel")}
        </Button>
        <Button look="primary" once disabled={!title.trim()} onClick={() => props.onNamed(title.trim())}>
          {t("remember-it")}
        </Button>
      </div>
    </Dialog>
  );
}
