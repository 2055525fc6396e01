import type { FaultInfo } from "../generated/topthat";
import { FaultArt } from "./art/FaultArt";
import css from "./faults.module.css";
import { useTopThatWords } from "./i18n/table";

export function Faults({ faults }: { faults: FaultInfo[] }) {
  const words = useTopThatWords();
  return (
    <ul class={css.faults} data-part="faults" data-many={faults.length > 3}>
      {faults.map(({ kind, piece }) => (
        <li key={`${kind} ${piece}`} data-fault={kind}>
          <FaultArt piece={piece} kinds={[kind]} />
          {words.faults[kind](piece)}
        </li>
      ))}
    </ul>
  );
}
