// Several named lists with their turns, kept on the device for whoever asks for that.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NO_CHOICES, replace } from "../list/draft";
import { askFirst } from "../ui/asking";
import { Dialog } from "../ui/Dialog";
import { Button, TextField } from "../ui/fields";
import { useKept } from "../ui/kept";
import { useWords } from "../words";
import { keptTurns, linked, type Remembered, remembered, store } from "./state";

/** `names` are those of the list at hand, and are missing until it has been read. */
export function RememberedLists({ names }: { names?: string[] }): JSX.Element {
  const t = useWords();
  const [{ lists, hasFailed }] = useKept(remembered);
  const [turns, setTurns] = useKept(keptTurns);
  const [isNaming, setNaming] = useState(false);
  const current = names && linked(names);
  const outdated = names && !current && lists.find(({ title }) => title === (turns.title ?? turns.formerTitle));
  const open = (list: Remembered): void => {
    replace({ text: list.names.join("\n"), choices: { ...NO_CHOICES, split: "lines", header: false } });
    setTurns({ called: list.called, absent: [], title: list.title });
  };
  const forget = ({ title }: Remembered): void => {
    if (store(title) && title === turns.title) setTurns({ ...turns, title: undefined });
  };
  const remember = async (title: string): Promise<void> => {
    setNaming(false);
    const isTaken = lists.some((list) => list.title === title);
    if (!names || (isTaken && !(await askFirst(t("remembered-is-replaced", { title }), t("replace-remembered")))))
      return;
    if (store(title, { title, names, called: turns.called })) setTurns({ ...turns, title });
  };
  const loss = turns.called.length > 0 && !turns.title ? t("turns-are-lost") : undefined;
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
            warning={loss}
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
          <p>{t("remembered-is-outdated", { title: outdated.title })}</p>
          <Button once onClick={() => remember(outdated.title)}>
            {t("update-remembered", { title: outdated.title })}
          </Button>
        </div>
      )}
      {!current && (
        <Button look="quiet" once disabled={!names} onClick={() => setNaming(true)}>
          {t("remember-list")}
        </Button>
      )}
      <small>{current ? t("turns-are-remembered") : t("turns-end-with-tab")}</small>
      {hasFailed && (
        <p class="problem" role="alert">
          {t("remembering-failed")}
        </p>
      )}
      {isNaming && <Naming usual={turns.title ?? ""} onNamed={remember} onCancel={() => setNaming(false)} />}
    </fieldset>
  );
}

function Naming(props: { usual: string; onNamed(title: string): void; onCancel(): void }): JSX.Element {
  const t = useWords();
  const [title, setTitle] = useState(props.usual);
  return (
    <Dialog title={t("remember-on-device")} onCancel={props.onCancel}>
      <p>{t("who-can-read")}</p>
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
