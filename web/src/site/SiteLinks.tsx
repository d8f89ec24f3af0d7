// What only the site has, at the foot of each screen.

import type { JSX } from "preact";
import { Button } from "../ui/fields";
import { atRisk } from "../ui/kept";
import { useWords } from "../words";
import { isInstalled } from "./entrance";
import { install, update, worksOffline } from "./offline";

export function SiteLinks({ root }: { root: string }): JSX.Element {
  const t = useWords();
  return (
    <>
      {update.value && (
        <p class="note">
          {t("update-is-ready")}{" "}
          {atRisk.value.length === 0 && (
            <Button look="quiet" once onClick={update.value}>
              {t("update-now")}
            </Button>
          )}
        </p>
      )}
      {worksOffline.value && (
        <p>
          {t("works-offline")} {!isInstalled && !install.value && t("how-to-install")}
        </p>
      )}
      <p class="row">
        {install.value && (
          <Button once onClick={install.value}>
            {t("install")}
          </Button>
        )}
        <a href={`${root}manual/`}>{t("manual")}</a>
        <a href={`${root}tirada.html`} download>
          {t("save-one-file")}
        </a>
      </p>
    </>
  );
}
