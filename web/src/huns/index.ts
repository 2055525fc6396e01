import type { Event, Material, View } from "../generated/huns";
import type { GameModule } from "../play/game";
import { CardsButton } from "./cards/CardsButton";
import { Options } from "./Options";
import { RulesLoader } from "./rules/Loader";
import { Settings } from "./Settings";
import { Table } from "./table/Table";
import { PackOption } from "./tablePack/PackOption";

const scores = (view: View) => view.seats.map(({ score }) => score.total);

export default {
  Table,
  Rules: RulesLoader,
  Settings,
  Options,
  Pack: PackOption,
  Tool: CardsButton,
  scores,
} satisfies GameModule<View, Material, Event>;
