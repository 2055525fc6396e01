import type { Event, Material, View } from "../generated/topthat";
import type { GameModule } from "../shell/game";
import { Options } from "./Options";
import { Rules } from "./rules/Rules";
import { Table } from "./table/Table";

export default { Table, Rules, Options } satisfies GameModule<View, Material, Event>;
