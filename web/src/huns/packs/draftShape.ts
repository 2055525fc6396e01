import * as v from "valibot";
import type { Draft } from "../../generated/huns";

// Not `v.record`, which would drop a designer's column named `prototype`.
const isRow = (row: unknown) => row instanceof Object && Object.values(row).every((cell) => typeof cell === "string");

export const Rows = v.array(v.custom<Record<string, string>>(isRow));

export const DraftShape: v.GenericSchema<unknown, Draft> = v.object({
  name: v.string(),
  own_columns: v.optional(v.array(v.string()), []),
  cards: Rows,
  wagons: Rows,
});
