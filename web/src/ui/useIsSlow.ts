import { useEffect, useState } from "preact/hooks";

/** Work shorter than this shows no sign of itself. */
const PATIENCE_MS = 250;

export function useIsSlow(isWorking: boolean): boolean {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    if (!isWorking) return setIsSlow(false);
    const timer = setTimeout(() => setIsSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isWorking]);
  return isSlow && isWorking;
}
