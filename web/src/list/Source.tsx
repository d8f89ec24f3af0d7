// Typing, pasting, opening and saving a list.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Preview } from "../../generated/protocol";
import { download } from "../bytes";
import { ask } from "../engine/engine";
import { Action } from "../ui/Action";
import { askFirst } from "../ui/asking";
import { Button, FileButton, TextArea } from "../ui/fields";
import { useDropped, useOpener } from "../ui/hooks";
import { useLanguage, useWords } from "../words";
import { type Draft, keptDraft, NO_LIST, replace, typeOn } from "./draft";
import { carriedOver, isLineEmptied } from "./retyping";
import type { ListState } from "./useList";

/** A text box with more than this in it makes the whole page slow, so a longer paste is held as a file is. */
const LONGEST_TYPED = 60_000;

/** Whether it is the file that a Secret Santa saves, whose rows are secret. */
function isOfPairs(bytes: Uint8Array): boolean {
  return /^giver[,;\t]receiver\r?\n/.test(new TextDecoder().decode(bytes.subarray(0, 32)));
}

interface Props {
  state: ListState;
  preview?: Preview;
  /** Whether the preview is of the list as it now is. */
  isFresh: boolean;
  onReplaced(): void;
}

export function Source({ state, preview, isFresh, onReplaced }: Props): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  const { draft, list } = state;
  const { name, bytes, choices } = draft;
  const start = (other: Partial<Draft>, isTyping = false): void => {
    replace({ ...NO_LIST, ...other }, isTyping);
    onReplaced();
  };
  const { open, problem } = useOpener(async (file) => {
    if (!isOfPairs(file.bytes) || (await askFirst(t("list-tells-pairs"), t("show-pairs")))) start(file);
  });
  const isOver = useDropped(open);

  // Only the library knows what a file says, or a text once its cells are changed.
  const isAsTyped = !bytes && choices.edits.length === 0;
  const text = isAsTyped ? draft.text : (preview?.text ?? undefined);
  // How things stood before a line was emptied, so that a name which is typed afresh there is still the same row.
  const emptied = useRef<{ draft: Draft; from: Pick<Draft, "text" | "choices"> } | undefined>(undefined);
  const type = (next: string): void => {
    const now = { text: text ?? "", choices };
    const from = emptied.current?.draft === draft ? emptied.current.from : now;
    const carried = carriedOver(from.choices, from.text, next);
    if (carried) typeOn({ name, text: next, choices: carried });
    else start({ text: next }, true);
    emptied.current = isLineEmptied(from.text, next) ? { draft: keptDraft.value, from } : undefined;
  };
  const onPaste = (event: ClipboardEvent): void => {
    const box = event.currentTarget as HTMLTextAreaElement;
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_TYPED) return;
    event.preventDefault();
    const whole = box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd);
    start({ bytes: new TextEncoder().encode(whole) });
  };

  const hasLeftOut = !!preview?.left_out_count;
  const isUntouched = !name && choices.edits.length === 0 && !hasLeftOut;
  const save = async (): Promise<string | undefined> => {
    if (!list || !(isUntouched || state.isRead)) return t("list-is-refused");
    const reply = isUntouched ? undefined : await ask({ want: "list-text", list });
    if (reply?.kind === "refused") return reply.refusals[language]?.text;
    download(t("list-file-name"), reply?.kind === "written" ? reply.text : (bytes ?? draft.text), "text/plain");
    return hasLeftOut ? t("saved-without-unticked") : undefined;
  };

  return (
    <div class={isOver ? "source over" : "source"}>
      {(name || text === undefined) && (
        <div class="held">
          <bdi>{name ?? t("long-paste")}</bdi>
          <Button look="quiet" once onClick={() => start({})}>
            {t("remove")}
          </Button>
        </div>
      )}
      {text !== undefined && (
        <TextArea
          label={t("options-label")}
          rows={name ? 3 : 4}
          value={text}
          placeholder={t("options-example")}
          isWaiting={!isAsTyped && !isFresh}
          onPaste={onPaste}
          onChange={type}
        />
      )}
      <div class="row">
        <FileButton label={t("open-file")} onFile={open} />
        {list && <Action label={t("save-list")} run={save} />}
      </div>
      {problem}
      {!keptDraft.survivesReload && <p class="note">{t("list-not-kept")}</p>}
    </div>
  );
}
