import { type ComponentChildren, Fragment } from "preact";
import { Sheet } from "./Printable";
import { chosenPaper, inGroupsOf, PAPERS, type Size } from "./paper";
import css from "./print.module.css";

/** Room for the marks, and for the edge that a printer cannot reach. */
const MARGIN = 12;
const GAP = 1.5;
const MARK = 5;

function cutMarks(card: Size, columns: number, rows: number): string {
  const edges = (count: number, step: number) => Array.from({ length: count + 1 }, (_, at) => at * step);
  return [
    ...edges(columns, card.width).map((x) => `M${x} ${-GAP}v${-MARK}M${x} ${rows * card.height + GAP}v${MARK}`),
    ...edges(rows, card.height).map((y) => `M${-GAP} ${y}h${-MARK}M${columns * card.width + GAP} ${y}h${MARK}`),
  ].join("");
}

interface Props {
  size: Size;
  cards: ComponentChildren[];
  /** One for each card. They follow each sheet, mirrored, for printing on both sides. */
  backs?: ComponentChildren[];
  margin?: number;
}

/** As many cards of `size` to a sheet as fit, edge to edge so that one cut parts two, with marks in the margin. */
export function CutSheets({ size, cards, backs, margin = MARGIN }: Props) {
  const paper = PAPERS[chosenPaper.value];
  const columns = Math.floor((paper.width - 2 * margin) / size.width);
  const rows = Math.floor((paper.height - 2 * margin) / size.height);
  const style = { "--columns": columns, "--rows": rows, "--card-width": size.width, "--card-height": size.height };
  const reverses = inGroupsOf(columns * rows, backs ?? []);
  return inGroupsOf(columns * rows, cards).map((group, sheet) => (
    <Fragment key={sheet}>
      <Sheet>
        <div class={css.cuts} data-part="cuts" style={style}>
          {group}
          <svg
            class={css.marks}
            data-part="marks"
            viewBox={`0 0 ${columns * size.width} ${rows * size.height}`}
            aria-hidden="true"
          >
            <path d={cutMarks(size, columns, Math.ceil(group.length / columns))} />
          </svg>
        </div>
      </Sheet>
      {backs && (
        <Sheet>
          <div class={css.cuts} data-part="cuts" dir="rtl" style={style}>
            {reverses[sheet]}
          </div>
        </Sheet>
      )}
    </Fragment>
  ));
}
