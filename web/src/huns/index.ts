import type { Event, Material, View } from "../generated/huns";
import type { GameModule } from "../shell/game";
import { Rules } from "./rules/Rules";
import { Table } from "./Table";

export default { Table, Rules } satisfies GameModule<View, Material, Event>;
