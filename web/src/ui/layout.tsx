// The frame that every part shares: its tabs, its form beside its answer, and how it works.

import type { ComponentChildren, JSX } from "preact";
import { lastAddress, type Route } from "../route";
import { type Key, useWords } from "../words";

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

export interface Tool {
  path: string;
  name: Key;
  View: (props: { route: Route }) => JSX.Element;
}

/** A part that is a few tools, each under a tab. */
export function Tools({ name, tools, route }: { name: Key; tools: Tool[]; route: Route }): JSX.Element {
  const t = useWords();
  const current = tools.find((tool) => tool.path === route.path);
  const tabs = tools.map((tool) => ({
    href: lastAddress([tool.path]),
    label: t(tool.name),
    current: tool === current,
  }));
  return (
    <>
      <Tabs label={t(name)} tabs={tabs} />
      {current && <current.View route={route} />}
    </>
  );
}

interface BenchProps {
  /** A list to draw from, which has a column to itself on a wide screen. */
  list?: ComponentChildren;
  form: ComponentChildren;
  /** The rest of the form, which a phone shows after the answer, to keep that in sight. */
  settings?: ComponentChildren;
  children: ComponentChildren;
  /** The part's "how it works". */
  how: Key;
  /** What stands between the answer and that. */
  more?: ComponentChildren;
}

export function Bench({ list, form, settings, children, how, more }: BenchProps): JSX.Element {
  const t = useWords();
  return (
    <div class="bench">
      {list && (
        <section class="form list" aria-label={t("the-list")}>
          {list}
        </section>
      )}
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
      {settings && (
        <section class="form settings" aria-label={t("settings")}>
          {settings}
        </section>
      )}
    </div>
  );
}
