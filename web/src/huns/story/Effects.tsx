import type { Board } from "../../generated/huns";
import { Flights } from "./Flights";
import { Keys } from "./Keys";
import { useSounds } from "./sounds";
import type { PublicEvent } from "./story";

export { Trail } from "./Trail";

interface Props {
  story: PublicEvent[];
  /** Where the board last jumped to. */
  from: number;
  /** How much of the story the board shows. */
  to: number;
  board: Board;
  /** This device's seats, and the one of them that played last. */
  seats: number[];
  home: number;
}

export function Effects({ story, from, to, board, seats, home }: Props) {
  useSounds(story, from, to, seats);
  return (
    <>
      <Flights {...{ story, from, to, seats }} />
      <Keys board={board} home={home} />
    </>
  );
}
