// Saving and restoring what is remembered: against a browser that clears it, and to take it to another device.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../bytes";
import { sheetTime } from "../draw/Keep";
import { rememberedSanta } from "../santa/remembered";
import { remembered } from "../turns/remembered";
import { Action } from "../ui/Action";
import { askFirst } from "../ui/asking";
import { FileButton } from "../ui/fields";
import { type Opened, useOpener } from "../ui/hooks";
import { type Key, key, useWords } from "../words";
import { readBackup, restore, writtenBackup } from "./backup";
import { isPromised } from "./stored";

export function Backups(): JSX.Element {
  const t = useWords();
  const [outcome, setOutcome] = useState<Key | { lists: number; hasSanta: boolean; renamed: string[] }>();
  const take = async ({ bytes }: Opened): Promise<void> => {
    const backup = readBackup(new TextDecoder().decode(bytes));
    if (typeof backup === "string") return setOutcome(backup);
    const here = rememberedSanta.value;
    const isOtherSanta = backup.santa && here && backup.santa.time !== here.time;
    const santa =
      !isOtherSanta || (await askFirst(t("backup-has-other-santa"), t("replace-santa"))) ? backup.santa : null;
    const renamed = restore({ ...backup, santa });
    setOutcome(renamed ? { lists: backup.lists.length, hasSanta: !!santa, renamed } : key("restoring-failed"));
  };
  const { open, problem } = useOpener(take);
  const save = (): void => {
    const day = sheetTime(Date.now()).slice(0, 10);
    download(t("backup-file-name", { day }), writtenBackup(), "application/json");
  };
  const lists = remembered.value.lists.length;
  const hasAny = lists > 0 || !!rememberedSanta.value;
  return (
    <details class="backups">
      <summary>{t("backups")}</summary>
      <p>
        {t("remembered-here", { lists, santa: rememberedSanta.value ? 1 : 0 })}{" "}
        {hasAny && (isPromised.value ? t("storage-is-promised") : t("storage-may-go"))}
      </p>
      <div class="actions">
        {hasAny && <Action label={t("save-backup")} run={save} />}
        <FileButton label={t("restore-backup")} look="quiet" onFile={open} />
      </div>
      {problem}
      {typeof outcome === "string" && (
        <p class="problem" role="alert">
          {t(outcome)}
        </p>
      )}
      {typeof outcome === "object" && (
        <p class="note" role="status">
          {t("restored", { lists: outcome.lists, santa: outcome.hasSanta ? 1 : 0 })}{" "}
          {outcome.renamed.length > 0 && t("restored-beside", { titles: outcome.renamed.join("; ") })}
        </p>
      )}
    </details>
  );
}
