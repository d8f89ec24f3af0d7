// The calculators by subject, and a search through them.

import type { JSX, TargetedMouseEvent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { QuestionFile } from "../dice/files";
import { useReply } from "../engine/useReply";
import { Progress } from "../report/Progress";
import { address, type Route } from "../route";
import { Button, TextField } from "../ui/fields";
import { kept } from "../ui/kept";
import { actOnce } from "../ui/once";
import { useLanguage, useWords } from "../words";
import { Calculator, useMakeWay } from "./Calculator";

export const CALCULATOR_PATHS = ["examples", "odds"];

export function Calculators({ route }: { route: Route }): JSX.Element {
  const hasQuestion = route.path === "odds" && (route.get("example") ?? route.get("roll")) !== undefined;
  return hasQuestion ? <Calculator route={route} /> : <Library route={route} />;
}

/** The card that was last chosen, and how far down the screen it was, until the library is back on it. */
const chosen = kept<{ href: string; top: number } | undefined>("library-place", undefined);

/** The browser cannot do this itself, since the cards come a moment after the address. */
function returnToChosen(): void {
  const place = chosen.value;
  const card = [...document.querySelectorAll<HTMLAnchorElement>(".library a")].find((one) => one.hash === place?.href);
  if (!place || !card) return;
  scrollBy(0, card.getBoundingClientRect().top - place.top);
  card.focus({ preventScroll: true });
  chosen.value = undefined;
}

function goToSubject(place: number): void {
  const section = document.querySelectorAll(".library section")[place];
  section?.scrollIntoView();
  section?.querySelector("a")?.focus({ preventScroll: true });
}

function Library({ route }: { route: Route }): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  const search = route.get("search") ?? "";
  const { reply, ...status } = useReply({ want: "examples", search, language });
  const subjects = reply?.kind === "examples" ? reply.subjects : undefined;
  const count = subjects?.reduce((sum, { examples }) => sum + examples.length, 0);
  const areNear = reply?.kind === "examples" && reply.are_near && !!count;
  useLayoutEffect(returnToChosen, [!subjects]);
  const makeWay = useMakeWay();
  const choose = (isOwn: boolean) => (event: TargetedMouseEvent<HTMLAnchorElement>) => {
    actOnce(event);
    chosen.value = { href: event.currentTarget.hash, top: event.currentTarget.getBoundingClientRect().top };
    makeWay(isOwn);
  };
  const open = (roll: string): void => {
    makeWay(true);
    location.hash = address("odds", { roll });
  };
  return (
    <div class="library">
      <search>
        <TextField
          label={t("search-calculators")}
          placeholder={t("search-example")}
          value={search}
          onChange={(next) => route.change({ search: next || undefined })}
        />
        <p role="status" class="faint">
          {search.trim() &&
            count !== undefined &&
            (areNear ? t("calculators-near", { count }) : t("calculators-found", { count }))}
        </p>
        {!search.trim() && (
          <div class="row">
            {subjects?.map(({ title }, i) => (
              <Button key={title} once onClick={() => goToSubject(i)}>
                {title}
              </Button>
            ))}
          </div>
        )}
      </search>
      {!subjects && <Progress status={status} />}
      {subjects?.map(({ title, examples }) => (
        <section key={title} class="gallery">
          <h2>{title}</h2>
          {examples.map(({ name, title, about }) => (
            <a key={name} href={address("odds", { example: name })} onClick={choose(false)}>
              <b>{title}</b> <span>{about}</span>
            </a>
          ))}
        </section>
      ))}
      {subjects && (
        <section class="gallery">
          <h2>{t("none-of-these")}</h2>
          <a href={address("odds", { roll: t("own-template") })} onClick={choose(true)}>
            <b>{t("write-your-own")}</b> <span>{t("write-your-own-about")}</span>
          </a>
        </section>
      )}
      {subjects && <QuestionFile onOpened={open} />}
    </div>
  );
}
