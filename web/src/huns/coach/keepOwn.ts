import type { Review } from "../../generated/huns";
import { call } from "../../link/call";
import { seatsAt } from "../../link/device";
import { today } from "../../play/progress/days";
import { keepMistakes } from "./mistakes";

/** Where this device played one seat of the table, that seat's mistakes are its owner's. */
export async function keepOwnMistakes(table: string, { seats }: Review): Promise<void> {
  const own = seatsAt(table);
  const mistakes = seats.find(({ seat }) => own.length === 1 && seat === own[0])?.mistakes ?? [];
  if (mistakes.length === 0) return;
  const { line } = await call("GET huns/recordings/{id}", { id: table });
  keepMistakes(line, mistakes, today());
}
