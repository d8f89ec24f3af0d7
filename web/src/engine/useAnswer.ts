import { useState } from "preact/hooks";
import type { Data, Language, Question, Refusal, Reply, View } from "../../generated/protocol";
import { fingerprint } from "../bytes";
import { inLanguage, useLanguage } from "../words";
import { type Options, type Status, useReply } from "./useReply";

export type Answered = Extract<Reply, { kind: "answered" }>;

/** While `state` is not "done", the reply, its view and the refusal are of an earlier question. */
export interface Answer extends Status {
  answered?: Answered;
  /** The same, in the page's language. */
  view?: View;
  refusal?: Refusal;
  /** Whether long numbers are whole. It lasts for as long as the subject does. */
  hasEveryDigit: boolean;
  showEveryDigit(isShown: boolean): void;
}

interface Asking extends Options {
  /** The page's language, unless others are named. */
  languages?: Language[];
  data?: Data;
}

/** Keeps the answer to a question up to date. A newer question replaces an older one that is still running. */
export function useAnswer(question: Question | undefined, asking: Asking = {}): Answer {
  const language = useLanguage();
  const { languages = [language], data, subject = question, ...options } = asking;
  const [wholeFor, setWholeFor] = useState<string>();
  const every_digit = wholeFor !== undefined && wholeFor === fingerprint(subject);
  const { reply, ...progress } = useReply(question && { want: "answer", question, languages, data, every_digit }, {
    ...options,
    subject: [question?.ask, subject],
  });
  const status = {
    ...progress,
    hasEveryDigit: every_digit,
    showEveryDigit: (isShown: boolean) => setWholeFor(isShown ? fingerprint(subject) : undefined),
  };
  // Until a new language arrives, the old one stays.
  if (reply?.kind === "answered") return { ...status, answered: reply, view: inLanguage(reply.views, language) };
  return { ...status, refusal: reply?.kind === "refused" ? inLanguage(reply.refusals, language) : undefined };
}
