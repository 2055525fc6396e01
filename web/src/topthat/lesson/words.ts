import type { FaultKind, LessonLevel } from "../../generated/topthat";
import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./words.fr";

const { many } = english;

export const en = {
  toRoom: "Back to the room",
  whoIsIt: "Whose turn is it?",
  changePupil: (name: string) => `${name}: hand over to someone else`,
  cards: "Cards",
  card: (number: number) => `Card ${number}`,
  solvedCard: (number: number) => `Card ${number}, solved`,
  solved: "Solved!",
  nextCard: "Next card",
  allSolved: "You have solved them all. Well done!",

  give: {
    title: "Give the class a set of cards",
    pitch: "Each pupil solves them at their own pace, on their own screen. Only hosts see the results.",
    which: "Which cards",
    levels: {
      mixed: "From easy to hard",
      easy: "Easy",
      medium: "Medium",
      hard: "Hard",
    } satisfies Record<LessonLevel, string>,
    count: "How many",
    makeDeck: "A deck that you make on this device is offered here too.",
    keepsLast: "This closes the set that is open. Its results are kept.",
    submit: "Give these cards",
  },
  newSet: "New set",
  whichSet: "Set",
  set: (date: string, isOpen: boolean): string => `${date} · ${isOpen ? "open" : "closed"}`,
  export: "Export (CSV)",
  file: "class",
  close: "Close the set",
  reopen: "Open it again",
  delete: "Delete",
  keep: "Keep it",
  deleteTitle: "Delete this set?",
  deleteHint: "Every pupil’s results for it will be lost. Export them first if you need them.",

  results: "Results",
  legend: "Under each card is its usual mistake. A pupil’s box shows the tries, then the time.",
  noPupils: "No pupil has joined yet. The invitation is in the room.",
  columns: { pupil: "Pupil", solved: "Solved", tries: "Tries", time: "Time", mistake: "Usual mistake" },
  everyone: "Whole class",
  finished: (count: number, of: number) => `${count} of ${of} finished`,
  effort: (isSolved: boolean, tries: number, time: string) =>
    `${isSolved ? "Solved" : "Not solved"}, ${many(tries, "try", "tries")}, ${time}.`,
  habits: {
    topples: "Topples the stack",
    missing: "Forgets a piece",
    should_be_left_out: "Adds a piece",
    should_be_hidden: "Shows a grey piece",
    should_be_visible: "Hides a coloured piece",
    should_be_full: "Leaves a starred piece empty",
    should_be_empty: "Fills a starred piece",
  } satisfies Record<FaultKind, string>,

  errors: {
    assignment_closed: "A host has closed this set.",
    bad_deck: "These cards cannot be played.",
    no_assignment: "This set has been deleted.",
    too_many_assignments: "This room keeps no more results. Export an earlier set, then delete it.",
  },
};

export const useLessonWords = () => useWords({ en, fr });
