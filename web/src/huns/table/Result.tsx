import { useLoaded } from "../../kit/loading";
import { Prompt } from "../ask/Prompt";
import { verdict } from "../score/verdict";
import { useWording } from "../wording";
import type { EndingProps } from "./Ending";

/** Fetches the ending. If it cannot, the winner is still named, and the board has the scores. */
export function Result(props: EndingProps) {
  const wording = useWording();
  const { value, problem } = useLoaded("ending", () => import("./Ending"));
  if (value) return <value.Ending {...props} />;
  return problem ? (
    <Prompt sentence={verdict(wording, props.outcome)}>
      {props.children}
      {props.after}
    </Prompt>
  ) : (
    <Prompt sentence={wording.words.gameOver} />
  );
}
