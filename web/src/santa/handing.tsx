// The ways to tell each giver alone. A receiver's name is in the document only while it is being read or printed.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Gift } from "../../generated/protocol";
import { download } from "../bytes";
import { ask } from "../engine/engine";
import { useFew } from "../rules/useFew";
import { Dialog } from "../ui/Dialog";
import { Button } from "../ui/fields";
import { share } from "../ui/sharing";
import { useLanguage, useWords } from "../words";
import { keptHanded, mark } from "./sealed";

interface GiversProps {
  gifts: Gift[];
  how: "opened" | "saved" | "sent";
  onTap(gift: Gift): void;
}

/** A button for each giver, ticked once they have had their envelope. */
function Givers({ gifts, how, onTap }: GiversProps): JSX.Element {
  const t = useWords();
  const done = new Set(keptHanded.value[how === "opened" ? how : "saved"]);
  const { few, finder } = useFew(gifts, ({ giver }) => giver);
  return (
    <>
      {finder}
      <div class="people">
        {few.map((gift) => (
          <Button key={gift.file} look={done.has(gift.file) ? "done" : undefined} once onClick={() => onTap(gift)}>
            <bdi>{gift.giver}</bdi>
            {done.has(gift.file) && " ✓"}
          </Button>
        ))}
      </div>
      <p role="status">{t("envelopes-handed", { how, done: done.size, total: gifts.length })}</p>
    </>
  );
}

export function Phone({ gifts }: { gifts: Gift[] }): JSX.Element {
  const t = useWords();
  const [chosen, setChosen] = useState<Gift>();
  return (
    <>
      <p>{t("phone-how")}</p>
      <Givers gifts={gifts} how="opened" onTap={setChosen} />
      {chosen && <Opening gift={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}

function Opening({ gift, onClose }: { gift: Gift; onClose(): void }): JSX.Element {
  const t = useWords();
  const [isOpen, setOpen] = useState(false);
  const times = keptHanded.value.opened.filter((file) => file === gift.file).length;
  // A phone that is put down, or turned to another app, must not come back to a name.
  useEffect(() => {
    document.addEventListener("visibilitychange", onClose);
    return () => document.removeEventListener("visibilitychange", onClose);
  }, []);
  const open = (): void => {
    mark("opened", gift);
    setOpen(true);
  };
  return (
    <Dialog title={t("envelope-of", { giver: gift.giver })} look="envelope" onCancel={onClose}>
      <p role="status">
        {isOpen ? t("your-gift-is-for") : t("only-if-you-are", { giver: gift.giver })}
        {isOpen && (
          <strong>
            <bdi>{gift.receiver}</bdi>
          </strong>
        )}
      </p>
      {isOpen && <Enclosed gift={gift} />}
      {!isOpen && times > 0 && <p class="note">{t("opened-before", { times })}</p>}
      <div class="row">
        {!isOpen && (
          <Button once onClick={onClose}>
            {t("cancel")}
          </Button>
        )}
        <Button key="main" look="primary" once onClick={isOpen ? onClose : open}>
          {isOpen ? t("hide-and-pass") : t("open-envelope")}
        </Button>
      </div>
    </Dialog>
  );
}

function Enclosed({ gift: { wishes, message } }: { gift: Gift }): JSX.Element {
  return (
    <>
      {[wishes, message].map(
        (text) =>
          text && (
            <small class="enclosed" dir="auto">
              {text}
            </small>
          ),
      )}
    </>
  );
}

export const SharedEnvelopes = ({ gifts }: { gifts: Gift[] }): JSX.Element => <Envelopes gifts={gifts} areShared />;

export function Envelopes({ gifts, areShared }: { gifts: Gift[]; areShared?: boolean }): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  const [hasFailed, setFailed] = useState(false);
  const hand = async (gift: Gift): Promise<void> => {
    const reply = await ask({ want: "envelope", gift, language });
    if (reply.kind !== "written") throw new Error("no envelope was written");
    if (!areShared) download(gift.file, reply.text, "text/html");
    else if (!(await share({ files: [new File([reply.text], gift.file, { type: "text/html" })] }))) return;
    mark("saved", gift);
  };
  const onTap = (gift: Gift): void => {
    setFailed(false);
    hand(gift).catch(() => setFailed(true));
  };
  return (
    <>
      <p>{areShared ? t("share-how") : t("files-how")}</p>
      <Givers gifts={gifts} how={areShared ? "sent" : "saved"} onTap={onTap} />
      {hasFailed && (
        <p class="problem" role="alert">
          {areShared ? t("sharing-failed") : t("failed")}
        </p>
      )}
    </>
  );
}

export function Slips({ gifts }: { gifts: Gift[] }): JSX.Element {
  const t = useWords();
  const [isPrinting, setPrinting] = useState(false);
  // A phone says that printing is over before it has read the page, so the slips stay until the next touch or key.
  useEffect(() => {
    if (!isPrinting) return;
    const end = (): void => setPrinting(false);
    const kinds = ["pointerdown", "keydown"];
    print();
    for (const kind of kinds) addEventListener(kind, end);
    return () => {
      for (const kind of kinds) removeEventListener(kind, end);
    };
  }, [isPrinting]);
  return (
    <>
      <p>{t("slips-how")}</p>
      <div>
        <Button warning={t("slips-are-in-sight")} onClick={() => setPrinting(true)}>
          {t("print-slips")}
        </Button>
      </div>
      {isPrinting && (
        <div class="slips on-paper">
          <p>{t("slips-how")}</p>
          {gifts.map((gift) => (
            <div key={gift.file}>
              <p>
                {t("slip-for")} <bdi>{gift.giver}</bdi>
                <Enclosed gift={{ ...gift, wishes: undefined }} />
              </p>
              <p class="cover" />
              <p class="inside">
                {t("your-gift-is-for")} <bdi>{gift.receiver}</bdi>
                {/* A slip's height must not tell whose wishes it holds, so each has room for the longest. */}
                <span class="wishes">
                  <Enclosed gift={{ ...gift, message: undefined }} />
                  <small aria-hidden="true">{"n".repeat(Math.ceil(1.3 * (gift.wishes_room ?? 0)))}</small>
                </span>
              </p>
            </div>
          ))}
        </div>
      )}
    </>
  );
}
