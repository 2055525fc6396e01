import { lookUp } from "../../kit/i18n";
import { useShellWords } from "../../kit/i18n/shell";

/** `light` lists the levels that think far less here than they should. */
export function useLevelName(light: string[]): (level: string) => string {
  const words = useShellWords();
  return (level) => {
    const name = lookUp(words.bots, level) ?? words.otherBot(level);
    return light.includes(level) ? words.light(name) : name;
  };
}
