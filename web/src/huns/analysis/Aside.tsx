import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Continuation, Event, Material } from "../../generated/huns";
import { useBackButton } from "../../kit/backButton";
import { Waiting } from "../../play/Notices";
import { useAnalysisWords } from "../i18n/analysis";
import { NO_TABLE } from "../noTable";
import { Table } from "../table/Table";
import { useWording } from "../wording";
import css from "./analysis.module.css";

interface Props {
  title: string;
  tools?: ComponentChildren;
  material: Material;
  steps: Event[][];
  position: Continuation | undefined;
  seat: number;
  version: number;
  guide?: ComponentChildren;
  onMove(move: string): void;
  onClose(): void;
  children?: ComponentChildren;
}

/** A position from a replay, on a table that takes moves. */
export function Aside({
  title,
  tools,
  material,
  steps,
  position,
  seat,
  version,
  guide,
  onMove,
  onClose,
  children,
}: Props) {
  const words = useAnalysisWords();
  const { people } = useWording();
  const log = useMemo(() => steps.map((events, at) => ({ version: at, events, notice: null })), [steps]);
  useBackButton(onClose);
  const back = (
    <button type="button" class="button" onClick={onClose}>
      {words.backToGame}
    </button>
  );
  return (
    <div class={css.asideTable}>
      <header>
        <h1>{title}</h1>
        {tools}
        {back}
      </header>
      {children}
      {position ? (
        <Table
          {...{ material, log, people, version, guide }}
          view={position.view}
          legal={position.legal}
          table={NO_TABLE}
          you={{ seats: [seat], host: true }}
          present={people.map(() => true)}
          online
          error={null}
          send={(message) => message.type === "move" && onMove(message.move)}
          after={<div class="shell-after">{back}</div>}
        />
      ) : (
        <Waiting />
      )}
    </div>
  );
}
