import { useState } from "preact/hooks";
import type { GameInfo } from "../../../generated/operations";
import { ActionButton } from "../../../kit/ActionButton";
import { Dialog } from "../../../kit/Dialog";
import { useShellWords } from "../../../kit/i18n/shell";
import { useLoaded } from "../../../kit/loading";
import { FormProblem, ProblemText } from "../../../kit/Problem";
import { call } from "../../../link/call";
import { newSecret } from "../../../link/secret";
import type { GameOptions } from "../../game";
import { GAMES, type GameName, useGameModule } from "../../games";
import { useRoomWords } from "../../i18n/room";
import { isSlow } from "../../pace";
import { OptionsPanel } from "../../setup/OptionsPanel";
import { Pace } from "../../setup/Pace";
import { usableOptions } from "../../setup/plan";
import { act, type RoomProps } from "../acting";
import type { Mine, Room } from "../connection";
import { useRoomPeople } from "../people";
import css from "../room.module.css";
import { type Arrangement, filled, isBot, kept, peopleAt, spread } from "./arrangement";
import { LeftOut } from "./LeftOut";
import { useOwnPack } from "./ownPack";
import { Summary, TablesEditor } from "./Tables";

interface Props extends RoomProps {
  game: GameName;
  dealer: Mine;
  onClose(): void;
}

/** Those who are ready, by the screen that they share. */
function groupsIn({ info }: Room): string[][] {
  const ready = info.members.filter(({ member }) => info.ready.includes(member));
  const screens = [...new Set(ready.map(({ screen }) => screen))];
  return screens.map((each) => ready.filter(({ screen }) => screen === each).map(({ member }) => member));
}

/** Last time's options. One that has a number for each seat stays with the member, in whatever order they sit. */
function useOptions(
  { info }: Room,
  game: GameName,
  rules: GameInfo,
  members: string[],
  common: GameOptions,
  setCommon: (options: GameOptions) => void,
) {
  const names = GAMES[game].personal ?? [];
  const [changed, setChanged] = useState<Record<string, number>>({});
  const stored = (member: string) => info.members.find((each) => each.member === member)?.personal[game];
  const numbers = (name: string) => members.map((each) => changed[`${name} ${each}`] ?? stored(each)?.[name] ?? 0);
  function change(options: GameOptions) {
    const pairs = names.flatMap((name) => members.map((each, at) => [`${name} ${each}`, Object(options[name])[at]]));
    setChanged({ ...changed, ...Object.fromEntries(pairs) });
    setCommon(options);
  }
  const personal = Object.fromEntries(names.map((name) => [name, numbers(name)]));
  return [usableOptions({ ...common, ...personal }, rules), change] as const;
}

function Form({ room, game, dealer, rules, first, onClose }: Props & { rules: GameInfo; first: GameOptions }) {
  const words = useRoomWords();
  const shell = useShellWords();
  const { info } = room;
  const people = useRoomPeople(info);
  const [once] = useState(() => ({ retry: newSecret(), after: info.deals }));
  const [arranged, setArranged] = useState<Arrangement>();
  const [benched, setBenched] = useState<string[]>([]);
  const [common, setCommon] = useState<GameOptions>({ ...GAMES[game].options, ...first, ...info.options[game] });
  const slow = isSlow(common);
  // A slow game needs nobody to be here, or free.
  const groups = slow ? info.members.filter(({ sits_out }) => !sits_out).map(({ member }) => [member]) : groupsIn(room);
  const playing = groups.filter((group) => !group.some((member) => benched.includes(member)));
  const most = Math.max(...rules.players);
  const proposed = slow ? spread(playing.flat(), most) : (info.proposals[game] ?? []);
  const planned = arranged ? kept(arranged, playing, most) : proposed;
  const tables = filled(planned, Math.min(...rules.players));
  const members = playing.flat();
  const [options, setOptions] = useOptions(room, game, rules, members, common, setCommon);
  const largest = [...tables].sort((a, b) => b.length - a.length)[0] ?? [];
  const Ways = useGameModule(game).value?.Ways;
  const [ownPack, isSettled] = useOwnPack(game, {
    room,
    options,
    onChange: (changed) => setCommon((before) => ({ ...before, ...changed })),
  });

  function arrange(changed: Arrangement) {
    setArranged(changed);
    setBenched(groups.flat().filter((member) => !changed.some((table) => peopleAt(table).includes(member))));
  }

  if (info.deals > once.after)
    return (
      <p role="status">
        <ProblemText problem={{ code: "dealt", message: "" }} />
      </p>
    );
  return (
    <div class={`shell-stack ${css.deal}`}>
      {GAMES[game].hasTurns && <Pace options={options} onChange={setOptions} />}
      {Ways && <Ways options={options} seats={tables.flat()} onChange={setOptions} />}
      {arranged ? (
        <TablesEditor {...{ planned, tables, groups, rules, people }} onChange={arrange} />
      ) : (
        <>
          <Summary tables={tables} people={people} />
          <button type="button" class="button" onClick={() => setArranged(planned)}>
            {words.rearrange}
          </button>
        </>
      )}
      <LeftOut info={info} slow={slow} />
      {ownPack}
      <details>
        <summary>{shell.options}</summary>
        <OptionsPanel
          {...{ game, options }}
          seats={largest.map((sitter) => (isBot(sitter) ? sitter : "open"))}
          names={members.map((member) => people.who(member).name)}
          onChange={setOptions}
          timed
          paced={false}
        />
      </details>
      <div class="shell-submit">
        {!isSettled ? (
          <button type="button" class="button primary big" disabled>
            {shell.start}
          </button>
        ) : members.length > 0 ? (
          <ActionButton
            class="primary big"
            action={() => act(info, dealer, "tables", { game, members, options, tables, ...once }).then(onClose)}
          >
            {shell.start}
          </ActionButton>
        ) : (
          <p role="status">{words.nobodyReady}</p>
        )}
      </div>
    </div>
  );
}

export function DealDialog(props: Props) {
  const { value, problem } = useLoaded(props.game, async () => {
    const [{ games }, { upToDate }] = await Promise.all([call("GET server", {}), GAMES[props.game].load()]);
    return { rules: games.find(({ name }) => name === props.game), first: (await upToDate?.({})) ?? {} };
  });
  const { rules, first = {} } = value ?? {};
  if (!rules && !problem) return null;
  return (
    <Dialog title={GAMES[props.game].title} class="shell-narrow" onClose={props.onClose}>
      {rules ? <Form {...props} rules={rules} first={first} /> : <FormProblem problem={problem} />}
    </Dialog>
  );
}
