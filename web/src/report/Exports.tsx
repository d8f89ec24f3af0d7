// The ways to take an answer away: as a file, a link or a sheet of paper.

import type { JSX } from "preact";
import type { Data, Question } from "../../generated/protocol";
import { link } from "../address";
import { Action } from "../ui/Action";
import { copyText } from "../ui/clipboard";
import { Button } from "../ui/fields";
import { Share } from "../ui/sharing";
import { hasDecimalComma, useLanguage, useWords } from "../words";
import { saveCsv } from "./saving";

interface Props {
  question: Question;
  /** Names the files. */
  title: string;
  /** Makes the CSV the figures on the screen. The exact counts then have a button of their own. */
  isSheet?: boolean;
  hasStrategy: boolean;
}

export function Exports({ question, title, isSheet, hasStrategy }: Props): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  const copyLink = async (): Promise<string | undefined> => {
    await copyText(link());
    return location.protocol === "file:" ? t("link-is-local") : undefined;
  };
  const data: Data = isSheet ? { sheet: { has_decimal_comma: hasDecimalComma(language) } } : "csv";
  return (
    <div class="actions ruled">
      <Button look="quiet" once onClick={() => saveCsv(question, language, data, title)}>
        {t("save-csv")}
      </Button>
      {isSheet && (
        <Button look="quiet" once onClick={() => saveCsv(question, language, "csv", t("counts-file-name", { title }))}>
          {t("save-counts")}
        </Button>
      )}
      {question.ask === "dice" && hasStrategy && (
        <Button
          look="quiet"
          once
          onClick={() => saveCsv({ ...question, strategy: true }, language, "file", t("strategy-file-name", { title }))}
        >
          {t("save-strategy")}
        </Button>
      )}
      <Action label={t("copy-link")} run={copyLink} />
      {location.protocol !== "file:" && <Share label={t("share-link")} data={() => ({ title, url: link() })} />}
      <Button look="quiet" once onClick={() => print()}>
        {t("print")}
      </Button>
    </div>
  );
}
