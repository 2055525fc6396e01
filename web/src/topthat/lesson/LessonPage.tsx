import { useContext, useState } from "preact/hooks";
import { useBackButton } from "../../kit/backButton";
import { Icon } from "../../kit/Icon";
import { isolate } from "../../kit/Name";
import { MoreErrors } from "../../kit/Problem";
import type { AssignmentProps } from "../../play/game";
import { Person } from "../../play/Person";
import { useRoomPeople } from "../../play/room/people";
import css from "./lesson.module.css";
import { Pupil } from "./Pupil";
import { Teacher } from "./Teacher";
import { useLessonWords } from "./words";

/** A host gets the results, and anyone else the cards. Those who share a device take turns. */
export function LessonPage({ room, onClose }: AssignmentProps) {
  const words = useLessonWords();
  const { info, mine } = room;
  const { who } = useRoomPeople(info);
  const [chosen, choose] = useState<string>();
  useBackButton(onClose);
  const lesson = info.assignment?.id;
  const here = mine.filter(({ host }) => host || lesson);
  const me = here.length === 1 ? here[0] : here.find(({ member }) => member === chosen);
  const tools = (
    <>
      <button type="button" class="button quiet icon" aria-label={words.toRoom} title={words.toRoom} onClick={onClose}>
        <Icon name="back" />
      </button>
      {me && here.length > 1 && (
        <button
          type="button"
          class={`button ${css.who}`}
          aria-label={words.changePupil(isolate(who(me.member).name))}
          onClick={() => choose(undefined)}
        >
          <Person who={who(me.member)} />
        </button>
      )}
    </>
  );
  return (
    <MoreErrors.Provider value={{ ...useContext(MoreErrors), ...words.errors }}>
      {me?.host ? (
        <Teacher {...{ info, me, tools }} />
      ) : me && lesson ? (
        <Pupil key={`${lesson} ${me.member}`} {...{ info, me, tools, lesson }} />
      ) : (
        <section class={`panel shell-stack ${css.alone}`}>
          <div class={css.bar}>
            {tools}
            <h2>{words.whoIsIt}</h2>
          </div>
          {here.map(({ member }) => (
            <button key={member} type="button" class="button big" onClick={() => choose(member)}>
              <Person who={who(member)} />
            </button>
          ))}
        </section>
      )}
    </MoreErrors.Provider>
  );
}
