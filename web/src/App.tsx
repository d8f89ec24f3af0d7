import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { AnyDice } from "./anydice/AnyDice";
import { unpacked } from "./bytes";
import { calculatorTitle } from "./calculators/Calculator";
import { CALCULATOR_PATHS, Calculators } from "./calculators/Library";
import { Dice } from "./dice/Dice";
import { DRAW_PATHS, Draws } from "./draw/Draws";
import { PENNEY_PATHS, Penney } from "./penney/Penney";
import { PUBLIC_PATHS, PublicDraws } from "./public/PublicDraws";
import { Saves } from "./report/saving";
import { lastAddress, type Route, useRoute } from "./route";
import { Asker, doubt } from "./ui/asking";
import { actOnce } from "./ui/once";
import {
  type Key,
  key,
  LANGUAGES,
  LanguageContext,
  preferredLanguage,
  rememberLanguage,
  SPEAKERS,
  useWords,
} from "./words";

interface Part {
  name: Key;
  paths: string[];
  View: (props: { route: Route }) => JSX.Element;
}

const DICE: Part = { name: key("part-dice"), paths: ["dice"], View: Dice };
const PARTS: Part[] = [
  DICE,
  { name: key("part-calculators"), paths: CALCULATOR_PATHS, View: Calculators },
  { name: key("part-anydice"), paths: ["anydice"], View: AnyDice },
  { name: key("part-draw"), paths: DRAW_PATHS, View: Draws },
  { name: key("part-public"), paths: PUBLIC_PATHS, View: PublicDraws },
  { name: key("part-penney"), paths: PENNEY_PATHS, View: Penney },
];

export function App(): JSX.Element {
  const [language, setLanguage] = useState(preferredLanguage);
  const route = useRoute();
  const t = SPEAKERS[language];
  const known = PARTS.find((part) => part.paths.includes(route.path));
  const part = known ?? DICE;
  const asking = doubt.value;
  const calculator = calculatorTitle.value;
  const title = `${calculator ?? t(part.name)} · Tirada`;
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = title;
  }, [language, title]);

  return (
    <LanguageContext.Provider value={language}>
      <header class="top">
        <h1>
          <svg viewBox="0 0 32 32" aria-hidden="true">
            <rect width="32" height="32" rx="8" />
            <path d="M9 9h0M16 16h0M23 23h0" />
          </svg>
          Tirada
        </h1>
        <nav aria-label={t("parts")}>
          {PARTS.map((one) => (
            <a key={one.name} href={lastAddress(one.paths)} aria-current={one === known ? "page" : undefined}>
              {t(one.name)}
            </a>
          ))}
        </nav>
        {LANGUAGES.filter((other) => other !== language).map((other, place) => (
          <button
            // The key is the place, so that the button stays, with its focus, when it comes to offer another language.
            key={place}
            type="button"
            class="quiet"
            lang={other}
            onClick={(event) => {
              actOnce(event);
              rememberLanguage(other);
              setLanguage(other);
            }}
          >
            {SPEAKERS[other](key("language-name"))}
          </button>
        ))}
      </header>
      <main>{known ? <part.View route={route} /> : <p class="problem">{t("unknown-link")}</p>}</main>
      <Footer />
      <Saves />
      {asking && <Asker {...asking} />}
    </LanguageContext.Provider>
  );
}

function Footer(): JSX.Element {
  const t = useWords();
  const [notices, setNotices] = useState("");
  return (
    <footer>
      <p>{t("privacy")}</p>
      <details onToggle={async () => setNotices(await unpacked("notices").text())}>
        <summary>{t("licences")}</summary>
        <p>{t("own-licence")}</p>
        <pre lang="en">{notices}</pre>
      </details>
    </footer>
  );
}
