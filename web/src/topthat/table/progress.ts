import { useEffect, useRef } from "preact/hooks";
import type { Props } from "./props";

/** Often enough to look live, and no flood from four quick players on one socket. */
const EVERY_MS = 250;

export function piecesPlaced({ progress, view }: Props, seat: number): number {
  return progress?.find((each) => each.seat === seat && each.round === view.round)?.pieces ?? 0;
}

/** Tells the table how tall a seat's stack is, off the path of its inputs. Returns the way to set that height. */
export function useProgressReport({ view, online, send }: Props, seat: number, isBuilding: boolean, first: number) {
  const height = useRef(first);
  useEffect(() => {
    if (!online || !isBuilding) return;
    let told = 0;
    const timer = setInterval(() => {
      if (height.current === told) return;
      told = height.current;
      send({ type: "progress", round: view.round, seat, pieces: told });
    }, EVERY_MS);
    return () => clearInterval(timer);
  }, [online, isBuilding]);
  return (pieces: number) => {
    height.current = pieces;
  };
}
