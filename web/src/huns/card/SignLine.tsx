import { Cube } from "../art/Cube";
import { Die } from "../art/Die";
import { Emblem } from "../art/Emblem";
import { Icon } from "../art/Icon";
import css from "./card.module.css";
import type { Sign } from "./signs";

function drawn(sign: Sign) {
  if ("icon" in sign) return <Icon name={sign.icon} />;
  if ("emblem" in sign) return <Emblem symbol={sign.emblem} />;
  if ("cube" in sign) return <Cube colour={sign.cube} />;
  if ("die" in sign) return <Die colour="any" value={sign.die} />;
  // Some fonts make this sign of an "=" and a stroke that falls beside it.
  return sign.text === "≠" ? <Icon name="unlike" /> : sign.text;
}

/** A row of signs. It tells the style sheet its width in ems, so that it can shrink to fit. */
export function SignLine({ signs }: { signs: Sign[] }) {
  const ems = signs.reduce((sum, sign) => sum + 0.14 + ("text" in sign ? 0.72 * sign.text.length : 1.25), 0);
  return (
    <span class={css.signs} style={{ "--ems": ems }}>
      {signs.map((sign, index) => (
        <span key={index} class={sign.barred ? `${css.sign} ${css.barred}` : css.sign} data-part="sign">
          {drawn(sign)}
        </span>
      ))}
    </span>
  );
}
