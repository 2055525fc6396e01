import type { TableInfo } from "../../generated/tables";
import { useLoaded } from "../../kit/loading";

/** The road's parts of a table, which no other table loads. */
export const useRoad = ({ id, options }: TableInfo) =>
  useLoaded(id, async () => (options.road ? import("./AtTable") : undefined)).value;
