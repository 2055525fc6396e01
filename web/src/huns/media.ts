import { useEffect, useState } from "preact/hooks";

function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    const update = () => setMatches(media.matches);
    update();
    media.addEventListener("change", update);
    return () => media.removeEventListener("change", update);
  }, [query]);
  return matches;
}

/** Whether every camp and the log fit side by side. */
export const useWide = () => useMedia("(min-width: 1080px)");

export const useReducedMotion = () => useMedia("(prefers-reduced-motion: reduce)");
