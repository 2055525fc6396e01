import { lookUp } from "../../kit/i18n";
import { useShellWords } from "../../kit/i18n/shell";

/** Of a bot that may have a style, such as `easy:racer`. */
export const levelOf = (bot: string) => bot.replace(/:.*/, "");

/** `light` lists the levels that think far less here than they should. */
export function useLevelName(light: string[]): (bot: string) => string {
  const words = useShellWords();
  return (bot) => {
    const level = levelOf(bot);
    const name = lookUp(words.bots, level) ?? words.otherBot(bot);
    return light.includes(level) ? words.light(name) : name;
  };
}
