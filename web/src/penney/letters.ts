// Patterns as lists of letters, and as the texts that links and questions hold.

/** The other ways in which a link may write each side and colour. */
const SPELLINGS: Record<string, RegExp> = {
  H: /^(C|HEADS?|CARAS?)$/,
  T: /^(X|S|TAILS?|CRUZ|CRUCES|SELLOS?)$/,
  R: /^(REDS?|ROJ[OA]S?)$/,
  B: /^(N|BLACKS?|NEGR[OA]S?)$/,
  G: /^(V|GREENS?|VERDES?)$/,
};

export type Pattern = string[];

export interface Alphabet {
  letters: string[];
  /** Whether they are a coin's sides or colours, which have names in each language. A die's and the user's own do not. */
  isUsual: boolean;
}

/** A letter of another usual alphabet becomes the one in its place. */
function respelt(letter: string, letters: string[]): string {
  if (letters.includes(letter)) return letter;
  return letters[letter === "G" ? 0 : "HTBR".indexOf(letter) % 2] ?? letter;
}

export function readPattern(text: string, { letters, isUsual }: Alphabet): Pattern {
  const words = text.toUpperCase().split(/[\s,;–-]+/);
  if (!isUsual) {
    const isRunTogether = words.length === 1 && letters.every((letter) => [...letter].length === 1);
    return (isRunTogether ? [...(words[0] ?? "")] : words).filter(Boolean);
  }
  const spelt = (word: string): string | undefined => Object.keys(SPELLINGS).find((one) => SPELLINGS[one]?.test(word));
  const read = words.flatMap((word) => spelt(word) ?? [...word].map((letter) => spelt(letter) ?? letter));
  return read.map((letter) => respelt(letter, letters));
}

export function writePattern(pattern: Pattern, { isUsual }: Alphabet): string {
  return pattern.join(isUsual ? "" : ",");
}

/** The first pattern that is none of `taken`, of this length if one is left. */
export function unusedPattern(taken: Pattern[], length: number, { letters }: Alphabet): Pattern {
  const base = letters.length;
  for (let number = 0; number < base ** length; number++) {
    const pattern = Array.from({ length }, (_, at) => letters[Math.floor(number / base ** at) % base] ?? "");
    if (!taken.some((one) => one.join() === pattern.join())) return pattern;
  }
  return base < 2 ? [] : unusedPattern(taken, length + 1, { letters, isUsual: false });
}
