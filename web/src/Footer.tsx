import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { unpacked } from "./bytes";
import { Backups } from "./device/Backups";
import { siteRoot } from "./site/entrance";
import { SiteLinks } from "./site/SiteLinks";
import { useWords } from "./words";

export function Footer(): JSX.Element {
  const t = useWords();
  const [notices, setNotices] = useState("");
  return (
    <footer>
      <p>
        {t("privacy")} {!siteRoot && t("is-one-file")}
      </p>
      {siteRoot && <SiteLinks root={siteRoot} />}
      <Backups />
      <details onToggle={async () => setNotices(await unpacked("notices").text())}>
        <summary>{t("licences")}</summary>
        <p>{t("own-licence")}</p>
        <pre lang="en">{notices}</pre>
      </details>
    </footer>
  );
}
