import { Icon } from "../art/Icon";
import css from "./sends.module.css";

/** The badge on a die that can send a wagon. Its button's label says the same. */
export function Sends() {
  return (
    <span class={css.sends} data-part="sends">
      <Icon name="dispatch" />
    </span>
  );
}
