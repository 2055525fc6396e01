import type { TableInfo } from "../generated/tables";

/** For a game that only this page holds. */
export const NO_TABLE: TableInfo = {
  id: "",
  game: "huns",
  status: "playing",
  code: null,
  options: {},
  seats: [],
  light: [],
  result: null,
  cancelled: false,
  turn_left_ms: null,
  rematch: null,
  earlier: [],
  room: null,
};
