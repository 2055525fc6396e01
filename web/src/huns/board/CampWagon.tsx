import type { Wagon as WagonState } from "../../generated/huns";
import { Wagon } from "../art/Wagon";
import { useAsking } from "../ask/asking";
import { Choice } from "../ask/Choice";
import { deedOf, kindOf } from "../ask/kinds";
import { useWording } from "../wording";
import css from "./camp.module.css";

/** A player's wagon. It becomes a button while its owner must load or unload one. */
export function CampWagon({ wagon, seat, index }: { wagon: WagonState; seat: number; index: number }) {
  const wording = useWording();
  const { words } = wording;
  const asking = useAsking();
  const kind = asking?.question.seat === seat && kindOf(asking.question);
  const plain = kind === "place" ? `load ${index}` : kind === "own-wagon" ? `unload ${index}` : undefined;
  const preview = asking?.previews.find((offer) => offer.action === plain || offer.action === `${plain} all`);
  const action = preview?.action ?? plain;
  const drawing = (
    <span role="img" aria-label={wording.wagon(wagon)}>
      <Wagon symbol={wagon.symbol} slots={wagon.layout} />
    </span>
  );
  const load = preview?.completes ? words.dispatch : words.load(preview?.count ?? 0);
  return (
    <div class={css.wagon} data-spot={`wagon ${seat} ${index}`}>
      {action ? (
        <Choice
          action={action}
          variant="wagon"
          picture={drawing}
          title={asking && preview && (kind === "place" ? load : deedOf(asking.question, wording.language))}
        />
      ) : (
        drawing
      )}
    </div>
  );
}
