import { useWords } from "../../kit/i18n";
import { fr } from "./rules.fr";

export const en = {
  contents: "On this page",
  intro: {
    pitch:
      "Two to four clans race across the steppe, and you lead one. Each turn you pick one die, then either plunder cubes to load your wagons or draw a card for your camp. Full wagons earn most of the points, and the highest score wins.",

    ours: "Boxes like this one are our own rulings, on points that the published rules leave open. Everything outside them is the published game, retold.",
  },
  setup: {
    title: "Setting up",
    text: "The table does all this for you.",
    steps: [
      "There are five colours. Each has a die, a heap of cubes in the reserve and a shuffled deck.",
      "The 32 wagons are shuffled into a pile. Each player gets two, and four more go face up in the display. A gap in the display is refilled straight away.",
      "To make up for playing later, the third player starts with one cube, and the fourth with two of different colours. They choose the colours.",
    ],
    players: "Players",
    cubes: "Cubes of each colour",
    cards: "Cards in each deck",
    marks: "Cards marked 3+ need at least three players; those marked 4 need four.",
    ruling:
      "These starting cubes are placed before the dice are first rolled, just as if they had been plundered. The first player is drawn by lot, and the next one leads the rematch.",
  },
  round: {
    title: "A round",
    roll: "The five dice are rolled. Each shows 1, 2 or 3, with equal chances.",
    turns:
      "Players take one die each, going round the table until none is left. So a round always has five turns, and some players get more of them than others. The next player then leads the next round.",
    order: "With Ana, Ben and Cleo: Ana, Ben, Cleo, Ana, Ben. Next round: Ben, Cleo, Ana, Ben, Cleo.",
    choice:
      "With your die you do one thing: plunder or draw. Its colour says what you get, and its number says how much.",
    figure: "Take the red 3: plunder three red cubes, or look at three red cards and play one.",
  },
  plunder: {
    title: "Plundering",
    take: "Take cubes of the die’s colour from the reserve, as many as its number. The whole handful then goes one of two ways:",
    ways: [
      "onto your wagons, in empty slots of that colour, shared between them as you like;",
      "or onto a single mercenary or curse of yours that still has empty slots.",
    ],
    rest: "You cannot mix the two. Cubes that find no room return to the reserve.",
    rulings: [
      "Once you have chosen the wagons or a card, you must place every cube that fits there. The one exception: after dispatching a wagon, you may give back what is left.",
      "You may choose your wagons even if no cube fits on them. The die is then simply wasted.",
      "Cubes put on a card never leave it, even when it is full.",
    ],
  },
  wagons: {
    title: "Dispatching a wagon",
    full: "As soon as its last slot is filled, a wagon is dispatched. Its cubes move to your stash, which has four zones, and you set the wagon aside: it scores at the end, and so may its symbol.",
    next: "Replace it with a wagon from the display, or take your chance with the top of the pile. If you still hold cubes, the new wagon can take them.",
    figure: "This wagon needs just one more red cube.",
    ruling:
      "Each zone of the stash belongs to one of the four symbols: horse, bow, yurt and sun. A wagon unloads into the zone of its own symbol.",
  },
  draw: {
    title: "Drawing a card",
    text: "Secretly look at the top cards of the deck of the die’s colour, as many as its number. You must play one of them, face up. Slip the rest under the deck without showing them.",
    ruling: "The cards you put back stay in the order you drew them.",
    decks: {
      blue: { name: "Equipment", colour: "blue", text: "Helps you for the rest of the game, starting now." },
      red: {
        name: "Raid",
        colour: "red",
        text: "A one-off trick. Activate it this turn or save it for later, but never more than one in a turn.",
      },
      green: {
        name: "Mercenary",
        colour: "green",
        text: "Wants paying first. Fill the slots with cubes of any colour, a few at a time if you like; from then on, the mercenary works for you.",
      },
      black: {
        name: "Curse",
        colour: "black",
        text: "Give it to the opponent you choose, who must decide on the spot. Accept it, and suffer it until its slots are filled? Or flee, turning it face down so that it does nothing, and lose points at the end? Nobody can flee later.",
      },
      yellow: { name: "Treasure", colour: "yellow", text: "A goal. It scores if you meet it when the game ends." },
    },
    raidRuling:
      "You activate a raid during your own turn: either before picking your die, or once your plunder or draw is completely over.",
  },
  end: {
    title: "The end and the score",
    when: "After each round, look at the reserve and the decks. If a colour has run out of cubes, or a deck out of cards, the game is over. A round that has begun is always finished.",
    what: "What scores",
    players: (count: number) => `${count} players`,
    lines: {
      wagon: "Each dispatched wagon",
      treasure: "Each treasure met",
      raid: "Each raid, used or not",
      filled: "Each filled mercenary",
      unfilled: "Each unfilled mercenary",
      fled: "Each curse fled",
    },
    symbols:
      "Last comes the symbol bonus. Among your dispatched wagons, count those that share your commonest symbol, then count how many different symbols you have. Score whichever number is higher, not both.",
    winner: "The highest total wins.",
  },
  example: {
    title: "An example, with three players",
    lines: {
      raid: "2 raids",
      filled: "1 filled mercenary",
      unfilled: "1 unfilled mercenary",
      treasure: "1 treasure met",
      fled: "1 curse fled",
      wagon: "4 wagons: bow, bow, horse, sun",
      symbols: "Bonus: 3 different symbols beat 2 bows",
    },
    total: "Total",
  },
  corners: {
    title: "Rare cases",
    rulings: [
      "Players who tie for the highest score win together.",
      "If there are too few cubes or cards, take those that remain. You cannot draw from an empty deck, but you can always plunder, even for nothing, so you are never stuck.",
      "With no wagons left in the pile, the display is not refilled. With none in the display either, a dispatched wagon is not replaced.",
      "No game goes beyond round 50, however many dice are wasted.",
    ],
  },
  effects: {
    title: "Reading the cards",
    pack: "The 60 cards and 32 wagons here are our own design, not those in the box. Their words mean this:",
    words: [
      {
        word: "Gain",
        text: "Take cubes of one colour from the reserve and place them as you would after plundering. It does not count as plundering, so cards about plundering ignore it. If the colour is free, the card’s owner picks it.",
      },
      {
        word: "Steal",
        text: "Like gaining, but the cubes come off an opponent’s wagons, starting with the one that carries the most cubes (the first one, if they are level).",
      },
      { word: "Lose", text: "Pick a cube on your wagons and put it back in the reserve." },
      { word: "Pay", text: "Like losing, but you must have all the cubes, or you get nothing in exchange." },
      {
        word: "Once a round",
        text: "You choose whether to use the card, before picking your die or once your plunder or draw is over. It does not count as your raid for the turn.",
      },
      {
        word: "When…",
        text: "The card alters the action as you take it. If several apply, count every bonus, then take off penalties, and apply limits last.",
      },
      {
        word: "After…",
        text: "The card waits for the action to be over. If several are waiting, the player whose turn it is goes first, then the others round the table, each from their oldest card to their newest. You make the choices for your own cards, even during someone else’s turn.",
      },
      {
        word: "Switched off",
        text: "The card does nothing for as long as the curse works. Only a curse can do this, and never to another curse. A mercenary that is switched off keeps its point.",
      },
    ],
    rulings: [
      "No card is set off twice in one turn, nor by the very action that played or filled it.",
      "If an effect has nothing to work on, the game moves on without asking you. A colour with nothing to take is not offered.",
      "A penalty never takes a die, or the number of cards you look at, below 1. A plunder can fall to 0.",
      "An “After…” card must be working both when it is set off and when it acts. Its conditions are checked when it acts.",
      "A cube that a card lets into a slot of another colour moves over when a cube of the slot’s own colour arrives.",
      "If the card that gave you an extra wagon is switched off, you keep that wagon, but you replace none while you have two others.",
      "The dice lie in a row: blue, red, green, black, yellow. Blue and yellow have one neighbour each. When a die plunders another colour, cards still read the die’s own colour.",
      "Only a die that is still on the table can be rolled again or turned.",
      "A card that lets you look at a deck takes no die, so cards about drawing ignore it.",
      "A swapped wagon takes the other’s place in the display. Cubes that do not fit return to the reserve, and a wagon that is now full is dispatched.",
      "A wagon that leaves early scores in full, but must carry a cube. When a card starts to ask less of your wagons or your cards, those that already have enough leave or are filled at once.",
      "A curse that is passed on keeps its cubes, and its new victim may accept or flee. A curse that is lifted without cubes does not count as filled.",
      "A discarded card stays face down in your camp, and does and scores nothing.",
      "With a card that lets you share a handful, you may load wagons before or after choosing one card.",
      "“The most” needs at least 1, and ties count. For “the fewest”, none is enough.",
    ],
  },
  credit:
    "Huns is a game by Fneup, published by La Boîte de Jeu in 2018. This is an unofficial adaptation, with its own words, cards and pictures. If you enjoy it, look for the box!",
};

export const useRulesWords = () => useWords({ en, fr });
