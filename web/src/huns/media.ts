import { BREAKPOINTS } from "../kit/breakpoints";
import { useMedia } from "../kit/media";

/** Whether every camp and the log fit side by side. */
export const useWide = () => useMedia(BREAKPOINTS.wide);

export const useSideways = () => useMedia(BREAKPOINTS.sideways);

export const useReducedMotion = () => useMedia("(prefers-reduced-motion: reduce)");
