// A coin for those who have none. It spins only to show what the library has already drawn.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../engine/engine";
import { payloadOf } from "../engine/payload";
import { Token } from "../penney/tokens";
import { Button } from "../ui/fields";
import { kept, useKept } from "../ui/kept";
import { useLanguage, useWords } from "../words";

const MOST_SHOWN = 60;

/** `H` or `T` for each flip. */
const keptFlips = kept("flips", "");

export function Flip(): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  const [flips, setFlips] = useKept(keptFlips);
  const [hasFlipped, setFlipped] = useState(false);
  const [hasFailed, setFailed] = useState(false);
  const flip = async (): Promise<void> => {
    const reply = await ask({ want: "answer", question: { ask: "flip" }, languages: [language] }).catch(
      () => undefined,
    );
    const made = (reply?.kind === "answered" && payloadOf(reply.views[language], "flips")) || [];
    setFailed(made.length === 0);
    setFlipped(true);
    setFlips(keptFlips.value + made.join(""));
  };
  const last = flips.at(-1);
  const heads = [...flips].filter((face) => face === "H").length;
  return (
    <section class="answer flip" aria-label={t("tab-flip")}>
      <div role="status" class="toss">
        <p key={flips.length} class={last ? `coin letter-${last}${hasFlipped ? " spun" : ""}` : "coin"}>
          <span>{last ? (last === "H" ? t("name-heads") : t("name-tails")) : "?"}</span>
        </p>
      </div>
      <Button look="primary" once onClick={flip}>
        {t("flip-now")}
      </Button>
      {hasFailed && <p class="problem">{t("failed")}</p>}
      {flips.length > 1 && (
        <>
          <p class="tokens small" aria-hidden="true">
            {[...flips.slice(-MOST_SHOWN, -1)].map((face) => (
              <Token letter={face} />
            ))}
          </p>
          <p class="faint late" key={flips.length}>
            {t("flip-tally", { heads, tails: flips.length - heads })}
          </p>
          <Button look="quiet" warning={t("flips-are-lost", { count: flips.length })} onClick={() => setFlips("")}>
            {t("clear")}
          </Button>
        </>
      )}
    </section>
  );
}
