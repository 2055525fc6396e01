import { type ComponentChildren, Fragment } from "preact";
import { Sheet } from "./Printable";
import { bled, chosenPaper, inGroupsOf, PAPERS, type Size } from "./paper";
import css from "./print.module.css";

/** Room for the marks, and for the edge that a printer cannot reach. */
const MARGIN = 12;
const GAP = 1.5;
const MARK = 5;

function cutMarks(card: Size, bleed: number, columns: number, rows: number): string {
  const edges = (count: number, step: number) => [
    ...new Set(Array.from({ length: count }, (_, at) => [at * step + bleed, (at + 1) * step - bleed]).flat()),
  ];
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
  /** What each card's drawing has beyond its cuts, on every side. It reaches the card as `--bleed`. */
  bleed?: number;
}

/** As many cards of `size` to a sheet as fit, with marks in the margin. With no bleed, one cut parts two cards. */
export function CutSheets({ size: cut, cards, backs, margin = MARGIN, bleed = 0 }: Props) {
  const size = bled(cut, bleed);
  const paper = PAPERS[chosenPaper.value];
  const columns = Math.floor((paper.width - 2 * margin) / size.width);
  const rows = Math.floor((paper.height - 2 * margin) / size.height);
  const style = {
    "--columns": columns,
    "--rows": rows,
    "--card-width": size.width,
    "--card-height": size.height,
    "--bleed": bleed,
  };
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
            <path d={cutMarks(size, bleed, columns, Math.ceil(group.length / columns))} />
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
