// The organiser's second step: the announcement and the beacon's reply give the winners and the receipt.

import type { JSX } from "preact";
import { download } from "../bytes";
import { ask } from "../engine/engine";
import { payloadOf } from "../engine/payload";
import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import { address } from "../route";
import { Button, FileButton, TextArea } from "../ui/fields";
import { useOpener } from "../ui/hooks";
import { type BySubject, kept, useKeptFor } from "../ui/kept";
import { Bench } from "../ui/layout";
import { key, useWords } from "../words";
import { announcement, DropZone, made, receipt } from "./papers";
import { Verdict } from "./Verdict";

/** A reply is 200 bytes. The start of a longer file is enough to show that it is not one. */
const LONGEST_REPLY = 20_000;

/** A reply belongs to the announcement that it was pasted for. */
const replies = kept<BySubject<string>>("replies", []);

export function Reveal(): JSX.Element {
  const t = useWords();
  const paper = announcement.value;
  const last = made.value;
  const [text = "", setText] = useKeptFor(replies, paper?.bytes);
  const { open, problem } = useOpener(async ({ bytes }) => {
    const read = await ask({ want: "question-text", bytes: bytes.slice(0, LONGEST_REPLY) }).catch(() => undefined);
    // A file that is no text gets the same verdict as any other that is no reply.
    setText(read?.kind === "written" ? read.text : "\ufffd");
  });

  const announced = useAnswer(paper && { ask: "reveal", announcement: { bytes: paper.bytes } });
  const awaited = paper && payloadOf(announced.view, "awaited");
  const beacon = awaited && text.trim() ? [...new TextEncoder().encode(text)] : undefined;
  const result = useAnswer(paper && beacon && { ask: "reveal", announcement: { bytes: paper.bytes }, beacon }, {
    data: "file",
  });
  const reply = result.answered;

  const form = (
    <>
      <DropZone label={key("drop-announcement")} of={announcement} />
      {awaited && (
        <>
          <p class="fetch">
            {t("fetch-reply", { time: awaited.time })}{" "}
            <a href={awaited.address} target="_blank" rel="noreferrer">
              {awaited.address}
            </a>
          </p>
          <TextArea label={t("beacon-reply")} rows={5} value={text} onChange={setText} onFile={open} />
          <div class="row">
            <FileButton label={t("open-reply")} onFile={open} />
          </div>
          {problem}
        </>
      )}
    </>
  );
  return (
    <Bench form={form} how={key("how-reveal")}>
      {last && !last.name && (
        <p class="note">
          {t("announcement-is-unsaved")} <a href={address("announce")}>{t("go-and-save")}</a>
        </p>
      )}
      {!paper && <p class="faint">{t("reveal-is-empty")}</p>}
      {awaited && !beacon && <h2>{t("what-was-announced")}</h2>}
      {!beacon && <AnswerView answer={announced} />}
      {awaited && reply && (
        <div class="row start">
          <Button
            look="primary"
            disabled={result.state !== "done"}
            once
            onClick={() => {
              const name = t("receipt-file-name", { tag: awaited.commitment.slice(0, 8) });
              receipt.value = { name, bytes: new TextEncoder().encode(reply.data ?? "") };
              download(name, receipt.value.bytes, "application/json");
            }}
          >
            {t("save-receipt")}
          </Button>
          <span class="faint">{t("publish-receipt")}</span>
        </div>
      )}
      {beacon && <Verdict answer={result} />}
    </Bench>
  );
}
