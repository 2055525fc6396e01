import { useMedia } from "../kit/media";

/** Whether every camp and the log fit side by side. */
export const useWide = () => useMedia("(min-width: 1080px)");

export const useReducedMotion = () => useMedia("(prefers-reduced-motion: reduce)");
