import type { Key } from "../words";

/**
 * Something that can be completed. In its template, `#{N|3}` is a part to fill in: the list shows its name, and the text
 * gets its example, so that it has an answer at once. With `after`, it is offered only where the text before it
 * matches that, and `$1` in an example is the first group.
 */
export type Entry = [template: string, help: Key, after?: RegExp];

/** What the editor knows of a language. It only colours and completes: the library does all the reading. */
export interface Dialect {
  /** A token takes the name of the group that it matches. */
  tokens: RegExp;
  keywords: Set<string>;
  entries: Entry[];
  /** Finds the names that a text defines, each as its first group. */
  definitions: RegExp;
  /** Matches the end of what stands before a name that is being made up, and so is not to be completed. */
  naming: RegExp;
}
