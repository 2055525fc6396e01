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
  /** The name of the button that leaves, if not the replay's. */
  back?: string;
  tools?: ComponentChildren;
  material: Material;
  steps: Event[][];
  position: Pick<Continuation, "view" | "legal"> | undefined;
  seat: number;
  version: number;
  guide?: ComponentChildren;
  /** Why the last move was not made. The table then takes another. */
  error?: { code: string };
  onMove(move: string): void;
  onClose(): void;
  children?: ComponentChildren;
}

/** A position from a replay or a puzzle, on a table that takes moves. */
export function Aside({
  title,
  back: leave,
  tools,
  material,
  steps,
  position,
  seat,
  version,
  guide,
  error,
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
      {leave ?? words.backToGame}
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
          error={error ?? null}
          send={(message) => message.type === "move" && onMove(message.move)}
          after={<div class="shell-after">{back}</div>}
        />
      ) : (
        <Waiting />
      )}
    </div>
  );
}
