/** Each table's members, then its bots as `bot:LEVEL`. */
export type Arrangement = string[][];

export const FILLER = "bot:normal";

export const isBot = (sitter: string) => sitter.startsWith("bot:");
export const levelOf = (sitter: string) => sitter.slice("bot:".length);
export const peopleAt = (table: string[]) => table.filter((sitter) => !isBot(sitter));

/** People push bots out of a full table, and a table with no people goes. */
function tidied(tables: Arrangement, most: number): Arrangement {
  return tables
    .filter((table) => peopleAt(table).length > 0)
    .map((table) => [...peopleAt(table), ...table.filter(isBot)].slice(0, most));
}

export function filled(tables: Arrangement, fewest: number): Arrangement {
  return tables.map((table) => [...table, ...Array(Math.max(0, fewest - table.length)).fill(FILLER)]);
}

/** As few tables as will do, of even sizes. */
export function spread(members: string[], most: number): Arrangement {
  const length = Math.ceil(members.length / most);
  return Array.from({ length }, (_, table) => members.filter((_, at) => at % length === table));
}

/** Seats those who share a screen at table `to`, which may be a new one, or -1 for none. */
export function moved(tables: Arrangement, group: string[], to: number, most: number): Arrangement {
  const rest = [...tables, []].map((table) => table.filter((sitter) => !group.includes(sitter)));
  return tidied(
    rest.map((table, number) => (number === to ? [...table, ...group] : table)),
    most,
  );
}

/** The host's arrangement, once people have come and gone. A newcomer joins the smallest table that has space. */
export function kept(tables: Arrangement, groups: string[][], most: number): Arrangement {
  const present = groups.flat();
  let result = tidied(
    tables.map((table) => table.filter((sitter) => isBot(sitter) || present.includes(sitter))),
    most,
  );
  for (const group of groups) {
    if (result.some((table) => group.every((member) => table.includes(member)))) continue;
    const sizes = result.map((table) => peopleAt(table).length);
    const smallest = Math.min(...sizes);
    result = moved(result, group, smallest + group.length <= most ? sizes.indexOf(smallest) : sizes.length, most);
  }
  return result;
}
