// The frame that every part shares: its tabs, its form beside its answer, and how it works.

import type { ComponentChildren, JSX } from "preact";
import { useWords } from "../words";

interface Tab {
  href: string;
  label: string;
  current: boolean;
}

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <a key={tab.label} href={tab.href} aria-current={tab.current ? "page" : undefined}>
          {tab.label}
        </a>
      ))}
    </nav>
  );
}

interface BenchProps {
  form: ComponentChildren;
  children: ComponentChildren;
  /** The key of the part's "how it works". */
  how: string;
  /** What stands between the answer and that. */
  more?: ComponentChildren;
}

export function Bench({ form, children, how, more }: BenchProps): JSX.Element {
  const t = useWords();
  return (
    <div class="bench">
      <section class="form" aria-label={t("question")}>
        {form}
      </section>
      <div class="results">
        <section class="answer" aria-label={t("answer")}>
          {children}
        </section>
        {more}
        <section class="how">
          <h2>{t("how-it-works")}</h2>
          {t(how)
            .split("\n\n")
            .map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
        </section>
      </div>
    </div>
  );
}
