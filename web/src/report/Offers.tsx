// The fixes that a refusal or a note offers, as buttons.

import type { JSX } from "preact";
import type { Fix, Offer } from "../../generated/protocol";
import { Button } from "../ui/fields";
import { useWords } from "../words";

/** What makes a fix in a form, or nothing if that form cannot make it. */
export type Mender = (fix: Fix) => (() => void) | undefined;

export function Offers({ offers, mender }: { offers: Offer[]; mender?: Mender }): JSX.Element | null {
  const t = useWords();
  const possible = offers.flatMap((offer) => {
    const mend = mender?.(offer.fix);
    return mend ? [{ ...offer, mend }] : [];
  });
  if (possible.length === 0) return null;
  return (
    <div class="row offers">
      {possible.some((offer) => offer.is_verbatim) && t("try")}
      {possible.map(({ label, is_verbatim, reading, mend }) => (
        <p class={reading ? "with-reading" : undefined}>
          <Button look={is_verbatim ? "code" : undefined} once onClick={mend}>
            {label}
          </Button>
          {reading && <span>{reading}</span>}
        </p>
      ))}
    </div>
  );
}
