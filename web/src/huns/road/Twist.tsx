import type { Material, RoadStage } from "../../generated/huns";
import { useLanguage } from "../../kit/i18n";
import { Icon } from "../art/Icon";
import css from "./road.module.css";
import { useRoadWords } from "./words";

export const facesOf = (material: Material, ids: string[]) =>
  ids.flatMap((id) => material.cards.find((face) => face.id === id) ?? []);

/** What is unusual in a stage, and what its cards do. */
export function Twist({ stage, material }: { stage: RoadStage; material: Material }) {
  const { name, rule } = useRoadWords().twists[stage.twist];
  const language = useLanguage();
  return (
    <div class={css.twist}>
      <strong>
        <Icon name="lead" /> {name}
      </strong>
      <p>{rule}</p>
      {facesOf(material, stage.twist_cards).map(({ id, deck, names, text }) => (
        <p key={id} data-hue={deck}>
          <b>{names[language]}.</b> {text[language]}
        </p>
      ))}
    </div>
  );
}
