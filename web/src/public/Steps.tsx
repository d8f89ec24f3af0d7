// What to do with an announcement: save its file, post its text, and wait.

import type { JSX } from "preact";
import { download } from "../bytes";
import { payloadOf } from "../engine/payload";
import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import { Blocks } from "../report/Blocks";
import { address } from "../route";
import { Button } from "../ui/fields";
import { inLanguage, useLanguage, useWords } from "../words";
import { announcement, type Made, made } from "./papers";

export function Steps({ of }: { of: Made }): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  const { bytes, name, offered, notes } = of;
  // The text is read from the file, as it will be at the draw.
  const answer = useAnswer({ ask: "reveal", announcement: { bytes } });
  const awaited = payloadOf(answer.view, "awaited");
  if (!awaited) return <AnswerView answer={answer} />;
  // A page is never told whether a download was cancelled, so only its user can say that the file is there.
  const saveFile = (): void => {
    const fileName = t("announcement-file-name", { tag: awaited.commitment.slice(0, 8) });
    download(fileName, bytes, "application/json");
    made.value = { ...of, offered: fileName };
  };
  const takeUp = (saved: string): void => {
    announcement.value = { name: saved, bytes };
  };
  const confirm = (saved: string): void => {
    takeUp(saved);
    made.value = { ...of, name: saved };
  };
  return (
    <>
      {inLanguage(notes, language)?.map((text) => (
        <p key={text} class="note">
          {text}
        </p>
      ))}
      <ol class="steps">
        <li>
          <h2>{t("step-save")}</h2>
          <p>{t("step-save-why")}</p>
          <Button look={name || offered ? undefined : "primary"} once onClick={saveFile}>
            {t("save-announcement")}
          </Button>
          {offered && !name && (
            <>
              <p role="status">{t("look-for-file", { name: offered })}</p>
              <Button look="primary" once onClick={() => confirm(offered)}>
                {t("file-is-there")}
              </Button>
            </>
          )}
        </li>
        <li>
          <h2>{t("step-post")}</h2>
          <p>{name ? t("step-post-why") : t("step-post-later")}</p>
          {name && <Blocks blocks={answer.view?.report.blocks ?? []} />}
        </li>
        {name && (
          <li>
            <h2>{t("step-wait")}</h2>
            <p>
              {t("step-wait-why", { time: awaited.time })}{" "}
              <a href={address("reveal")} onClick={() => takeUp(name)}>
                {t("step-reveal")}
              </a>
            </p>
          </li>
        )}
      </ol>
    </>
  );
}
