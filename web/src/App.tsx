import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { AnyDice } from "./anydice/AnyDice";
import { calculatorTitle } from "./calculators/Calculator";
import { CALCULATOR_PATHS, Calculators } from "./calculators/Library";
import { Dice } from "./dice/Dice";
import { DRAW_PATHS, Draws } from "./draw/Draws";
import { hasWebAssembly } from "./engine/device";
import { Footer } from "./Footer";
import { PENNEY_PATHS, Penney } from "./penney/Penney";
import { PUBLIC_PATHS, PublicDraws } from "./public/PublicDraws";
import { Saves } from "./report/saving";
import { lastAddress, type Route, useRoute } from "./route";
import { Asker, doubt } from "./ui/asking";
import { actOnce } from "./ui/once";
import { chooseLanguage, type Key, key, LANGUAGES, LanguageContext, pageLanguage, SPEAKERS } from "./words";

interface Part {
  name: Key;
  /** The strokes of its icon on a phone, in a square of 24. */
  icon: string;
  paths: string[];
  View: (props: { route: Route }) => JSX.Element;
}

const DICE: Part = {
  name: key("part-dice"),
  icon: "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  paths: ["dice"],
  View: Dice,
};
const PARTS: Part[] = [
  DICE,
  {
    name: key("part-calculators"),
    icon: "M6 3h12v18H6zM9 7h6M9.5 12h.1M14.5 12h.1M9.5 16.5h.1M14.5 16.5h.1",
    paths: CALCULATOR_PATHS,
    View: Calculators,
  },
  { name: key("part-anydice"), icon: "M9 5H5v14h4M15 5h4v14h-4M10 12h4", paths: ["anydice"], View: AnyDice },
  {
    name: key("part-draw"),
    icon: "M3 7h4l9 10h5M3 17h4L16 7h5M18 4l3 3-3 3M18 14l3 3-3 3",
    paths: DRAW_PATHS,
    View: Draws,
  },
  {
    name: key("part-public"),
    icon: "M12 3l8 3v6q0 6-8 9-8-3-8-9V6zM8.5 12l2.5 2.5 4.5-5",
    paths: PUBLIC_PATHS,
    View: PublicDraws,
  },
  {
    name: key("part-penney"),
    icon: "M3 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0M15 6a6 6 0 0 1 0 12M9 10v4",
    paths: PENNEY_PATHS,
    View: Penney,
  },
];

export function App(): JSX.Element {
  const language = pageLanguage.value;
  const route = useRoute();
  const t = SPEAKERS[language];
  const known = PARTS.find((part) => part.paths.includes(route.path));
  const part = known ?? DICE;
  const obstacle = hasWebAssembly ? !known && key("unknown-link") : key("needs-webassembly");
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
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={one.icon} />
              </svg>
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
              chooseLanguage(other);
            }}
          >
            {SPEAKERS[other](key("language-name"))}
          </button>
        ))}
      </header>
      <main>{obstacle ? <p class="problem">{t(obstacle)}</p> : <part.View route={route} />}</main>
      <Footer />
      <Saves />
      {asking && <Asker {...asking} />}
    </LanguageContext.Provider>
  );
}
