// Whether two names may be one person's.

/** Without case or accents. */
export const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** A name with no letter or digit is one word. */
export function wordsOf(name: string): string[] {
  return plain(name).match(/[\p{L}\p{N}]+/gu) ?? [name];
}

/** How many items two sequences share at their start, and how many more at their end. */
export function sharedEnds(old: ArrayLike<string>, next: ArrayLike<string>): [head: number, tail: number] {
  const most = Math.min(old.length, next.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === next[head]) head++;
  while (head + tail < most && old[old.length - 1 - tail] === next[next.length - 1 - tail]) tail++;
  return [head, tail];
}

/** One is the start of the other, or they differ by a letter or a swap of two. Numbers must be equal. */
function areNearWords(one: string, other: string): boolean {
  if (/\p{N}/u.test(one + other)) return one === other;
  if (one.startsWith(other) || other.startsWith(one)) return true;
  const [head, tail] = sharedEnds(one, other);
  const [first = "", second = ""] = [one, other].map((word) => word.slice(head, word.length - tail));
  const isSwap = first.length === 2 && second === `${first[1]}${first[0]}`;
  return Math.max(one.length, other.length) > 2 && (isSwap || (first.length <= 1 && second.length <= 1));
}

/** Each word of the shorter name is near a word of the longer, as with `Ana` and `Ruiz, Anna`. */
export function areNear(one: string[], other: string[]): boolean {
  const [shorter, longer] = one.length <= other.length ? [one, other] : [other, one];
  const unused = [...longer];
  return shorter.every((word) => {
    const at = unused.includes(word) ? unused.indexOf(word) : unused.findIndex((next) => areNearWords(word, next));
    return at >= 0 && unused.splice(at, 1).length > 0;
  });
}
