import type { Event, Material, View } from "../generated/topthat";
import type { GameModule } from "../play/game";
import { upToDate } from "./deck/playable";
import { Mute } from "./Mute";
import { Options } from "./Options";
import { Rules } from "./rules/Rules";
import { Table } from "./table/Table";
import { Ways } from "./Ways";

const scores = (view: View) => view.seats.map(({ cards }) => cards);

export default { Table, Rules, Ways, Options, upToDate, Tool: Mute, scores } satisfies GameModule<
  View,
  Material,
  Event
>;
