import { useWords } from "../../kit/i18n";
import { fr } from "./rules.fr";

export const en = {
  goal: {
    title: "The goal",
    text: "Everyone has the same five pieces. A card is turned over, and you all race to stack your pieces as it asks. The first right stack wins the card, and the first player with 5 cards wins the game.",
    many: "The box is for 2 to 4 players. As our own extension, up to 12 can race here, each on their own device.",
    pieces: { hat: "hat", cup: "cup", tube: "tube", coin: "coin", rabbit: "rabbit" },
  },
  card: {
    title: "Reading a card",
    visible: "In colour: visible. From the side, you must see all of it.",
    hidden: "In grey: hidden. It is in the stack, but another piece covers some or all of it.",
    full: "With stars: full. There must be at least one piece inside it.",
    empty: "With stars: empty. There must be no piece inside it.",
    editions: {
      full: "That is the French edition’s rule. In other editions, stars mean empty: you can choose that for a table or for the puzzles.",
      empty: "That is the rule of the German and North American editions. In the French one, stars mean full.",
    },
    absent: "Not on the card: leave it out.",
    order: "A card shows no order and no way up, so it often has several right stacks. Here is one:",
    ruling: "The 55 cards are our own. A piece with no stars may be full or empty.",
  },
  stacking: {
    title: "How pieces stack",
    ruling: "The box leaves this to real pieces. Here, each one falls straight down until it touches something.",
    into: "A narrow piece falls into an open mouth.",
    over: "A wide piece, mouth down, slides over what is below.",
    onTop: "The coin is too wide for the tube, so it stays on top.",
    topples: "Nothing stands on the rabbit alone. A fallen stack is wrong.",
  },
  call: {
    title: "Calling",
    text: "When your stack is ready, call “Top That!”. If it is right, you win the card. If it is wrong, you sit out the rest of the round while the others go on.",
    timing:
      "Each device times its own player, from showing the card to the call. The quickest player wins, even on a slower connection.",
    unwon:
      "If everyone is out or time runs out, a right stack is shown and the card goes under the deck. The second time, it leaves the game.",
  },
  end: {
    title: "The end",
    text: "The first player with 5 cards wins. Before you start, you can agree on another number, or play the whole deck for the most cards.",
    ruling: "If the deck runs out first, most cards wins. Equal counts share the win.",
  },
  ways: {
    title: "Other ways to play",
    everyone:
      "With “Everyone finishes”, a round lasts until every player has a right stack, or time runs out. After a wrong call, you can mend your stack and call again, or skip the card. Each right stack scores 1 point, and the quickest scores 1 more. The game ends after the round in which someone reaches the target, and most points wins.",
    real: "With “Real pieces”, you stack the box’s pieces and buzz in place of calling. The first buzz stops the clock, and the others check that stack by eye. A yes wins the card. A no puts that player out, and the round goes on. The right stacks are shown only once it is over.",
    both: "With both, each buzz is checked in turn, and a player who hears no may mend the stack and buzz again.",
    ready:
      "You can agree to go on only when everyone is ready. The result of each card then stays on the screen, but never waits for a bot or for someone who is away.",
  },
  fair: {
    title: "Giving everyone a chance",
    headStart:
      "A player with a head start begins first. The others watch an hourglass: it hides their card, or covers their pieces on a shared screen. The wait counts in their time.",
    handicap:
      "With the automatic handicap, whoever keeps winning waits a little longer, in rematches too. Each wait is shown beside the score.",
  },
  controls: {
    title: "Controls",
    text: "Tap a piece, or drag it to the stage. The round arrows flip the hat and the cup, before or after you place them.",
    others:
      "The small tower beside a name shows how many pieces that player has placed, never which. Anyone can pause, with the two bars or P: a round that has begun is played out first.",
    shared:
      "Two to four people can share a tablet: lay it flat, and each side gets its pieces and the card the right way up.",
    buzzers:
      "With real pieces, Space buzzes. On a shared keyboard, the buzzers are S, L, C and B. After a card, N says that you are ready.",
    action: "Action",
    alone: "Keys",
    left: "Two players: left",
    right: "Two players: right",
    place: "Place a piece",
    flip: "Flip the hat, the cup",
  },
};

export const useRulesWords = () => useWords({ en, fr });
