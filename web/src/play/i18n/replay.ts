import { useWords } from "../../kit/i18n";
import { fr } from "./replay.fr";

export const en = {
  title: (game: string) => `Open a ${game} record`,
  another: "Open another record",
  choose: "Choose a file",
  drop: "or drop it here",
  opening: "Opening…",
  where:
    "A finished game’s record can be downloaded from its table’s menu. The server keeps no copy of the file that you open.",
  problems: {
    record_empty: "This file is empty. Download the record again.",
    record_foreign: "This file is not the record of a game. Look for one named after its game, ending in .json.",
    record_other_game: "This is the record of another game, and it cannot be opened.",
    record_too_new: "This record comes from a newer version of Tablée. Update the server to open it.",
    record_encoding: "This file was saved in an encoding that cannot be read. Save it again as UTF-8.",
    record_truncated: "This record is cut short: its end is missing. Download it again.",
    record_damaged: "This record is damaged. Download it again.",
    record_too_large: "This file is too large: a record is 4 MB at most.",
    too_large: "This file is larger than the proxy in front of this server allows.",
  },
};

export const useRecordWords = () => useWords({ en, fr });
