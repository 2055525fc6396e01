import { useState } from "preact/hooks";
import type { ListedLesson } from "../../generated/topthat";
import { ActionButton } from "../../kit/ActionButton";
import { Dialog } from "../../kit/Dialog";
import { useLanguage } from "../../kit/i18n";
import { useDates } from "../../kit/i18n/dates";
import { FormProblem } from "../../kit/Problem";
import { granted } from "../../link/call";
import { Waiting } from "../../play/Notices";
import { offer } from "../../play/progress/disk";
import { act } from "../../play/room/acting";
import { useAsked } from "./asking";
import { GiveForm } from "./GiveForm";
import { Grid } from "./Grid";
import css from "./lesson.module.css";
import type { PageProps } from "./props";
import { useLessonWords } from "./words";

export function Teacher({ info, me, tools }: PageProps) {
  const words = useLessonWords();
  const lang = useLanguage();
  const open = info.assignment?.id;
  const { value: lessons, problem, set } = useAsked(open ?? "", () => act(info, me, "topthat/lessons"));
  const [chosen, choose] = useState(open);
  const [dialog, setDialog] = useState<"give" | "delete">();
  const shown = lessons?.find(({ lesson }) => lesson === chosen) ?? lessons?.[0];
  const closeDialog = () => setDialog(undefined);

  function onChanged(now: ListedLesson[]) {
    set(now);
    choose(undefined);
    closeDialog();
  }

  const form = <GiveForm info={info} me={me} onGiven={onChanged} />;
  if (!shown) {
    return (
      <section class={`panel shell-stack ${css.alone}`}>
        <div class={css.bar}>
          {tools}
          <h2>{words.give.title}</h2>
        </div>
        {lessons ? form : problem ? <FormProblem problem={problem} /> : <Waiting />}
      </section>
    );
  }

  const { lesson, given_ms } = shown;
  const dates = useDates({ dateStyle: "medium", timeStyle: "short" });
  async function save() {
    const answer = await granted("POST rooms/{id}/topthat/grid.csv", { id: info.key, token: me.token, lesson, lang });
    // Swedish writes the year first, so the files sort by date.
    offer(await answer.blob(), `${words.file}-${new Date(given_ms).toLocaleDateString("sv")}.csv`);
  }
  return (
    <div class={css.teacher}>
      <div class={css.bar} data-wraps>
        {tools}
        <select
          class="input"
          aria-label={words.whichSet}
          value={lesson}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {lessons?.map((each) => (
            <option key={each.lesson} value={each.lesson}>
              {words.set(dates.format(each.given_ms), each.lesson === open)}
            </option>
          ))}
        </select>
        <div class={css.actions}>
          <button type="button" class="button primary" onClick={() => setDialog("give")}>
            {words.newSet}
          </button>
          <ActionButton action={save}>{words.export}</ActionButton>
          <ActionButton action={() => act(info, me, "topthat/open", { lesson, open: lesson !== open })}>
            {lesson === open ? words.close : words.reopen}
          </ActionButton>
          <button type="button" class="button" onClick={() => setDialog("delete")}>
            {words.delete}
          </button>
        </div>
      </div>
      <Grid key={lesson} {...{ info, me, lesson }} />
      {dialog === "give" && (
        <Dialog title={words.give.title} class="shell-narrow" onClose={closeDialog}>
          {form}
        </Dialog>
      )}
      {dialog === "delete" && (
        <Dialog title={words.deleteTitle} class="shell-narrow" onClose={closeDialog}>
          <div class="shell-stack">
            <p>{words.deleteHint}</p>
            <div class="shell-after">
              <button type="button" class="button" onClick={closeDialog}>
                {words.keep}
              </button>
              <ActionButton class="primary" action={() => act(info, me, "topthat/delete", { lesson }).then(onChanged)}>
                {words.delete}
              </ActionButton>
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}
