// Imports run one way. In each list, a folder may use only those before it.

const GAMES = ["huns", "topthat"];

const oneWay = (root, layers) =>
  layers.slice(0, -1).map((layer, at) => ({
    name: "one-way",
    severity: "error",
    from: { path: `^${root}/(${layer})[/.]` },
    to: { path: `^${root}/(${layers.slice(at + 1).join("|")})[/.]` },
  }));

// The files that lead to a game.
const TOP = "game|index|carried|Options|Errands";

export default {
  forbidden: [
    // A translation takes its type from the English file, which loads it.
    { name: "no-circle", severity: "error", from: {}, to: { circular: true, viaOnly: { pathNot: "\\.fr\\.ts$" } } },
    ...oneWay("src", ["kit", "link", "play", GAMES.join("|"), "app"]),
    {
      name: "no-other-game",
      severity: "error",
      from: { path: `^src/(${GAMES.join("|")})/` },
      to: { path: `^src/(${GAMES.join("|")})/`, pathNot: "^src/$1/" },
    },
    {
      name: "ask-what-the-home-can-do",
      severity: "error",
      from: { pathNot: "^src/(main\\.|kit/router\\.|link/)" },
      to: { path: "^src/kit/mode\\." },
    },
    {
      name: "workers-stand-alone",
      severity: "error",
      from: { path: "^src/site/" },
      to: { path: "^src/(?!site/)" },
    },
    ...oneWay("src/huns", [
      ...["art", "cast", "card", "ask", "story", "score", "board", "solo", "road", "coach", "table"],
      ...["analysis|cards|pad|pictures|rules|tutorial", "replay|packs|puzzles", "editor", "tablePack", "roomPack", TOP],
    ]),
    ...oneWay("src/topthat", ["art", "builder", "table|show|solo|rules", "replay|deck", "print|lesson", TOP]),
  ],
  options: {
    exclude: "\\.(test|fake)\\.|/generated/",
    includeOnly: "^src/",
    tsPreCompilationDeps: true,
  },
};
