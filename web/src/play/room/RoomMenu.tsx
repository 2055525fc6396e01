import { useState } from "preact/hooks";
import { Dialog } from "../../kit/Dialog";
import { Icon } from "../../kit/Icon";
import { useShellWords } from "../../kit/i18n/shell";
import { NameForm } from "../../kit/NameForm";
import { navigate } from "../../kit/router";
import { Switches } from "../../kit/Switches";
import { can } from "../../link/way";
import { AlertsSetting } from "../alerts";
import { useRoomWords } from "../i18n/room";
import css from "../table/table.module.css";
import { act, hostHere, type RoomProps } from "./acting";
import { forgetRoom } from "./kept";
import { SaveRoomButton } from "./moving/SaveRoom";
import { Warning } from "./Warning";

const HOSTS_STEPS = ["retitle", "relink", ...(can.sleep ? [] : (["delete"] as const))] as const;

/** The reader's settings, and what the host may do about the room. */
export function RoomMenu({ room }: RoomProps) {
  const words = useRoomWords();
  const { save } = useShellWords();
  const [step, setStep] = useState<"menu" | (typeof HOSTS_STEPS)[number]>();
  const { info } = room;
  const host = hostHere(room);
  const close = () => setStep(undefined);

  function content() {
    if (host && step === "retitle") {
      const retitle = (name: string) => act(info, host, "name", { name }).then(close);
      return <NameForm label={words.roomName} action={save} initial={info.name} onSubmit={retitle} />;
    }
    if (host && step === "relink") {
      return (
        <Warning yes={words.menu.relink.title} onYes={() => act(info, host, "link").then(close)} onNo={close}>
          {words.menu.relink.hint}
        </Warning>
      );
    }
    if (host && step === "delete") {
      const remove = async () => {
        await act(info, host, "delete");
        forgetRoom(info.key);
        navigate(".");
      };
      return (
        <Warning yes={words.menu.delete.title} onYes={remove} onNo={close}>
          {words.menu.delete.hint}
        </Warning>
      );
    }
    return (
      <div class="shell-stack">
        <div class={css.menuSwitches}>
          <Switches inMenu />
        </div>
        <p class="shell-hint">{host ? words.tapAnyName : words.tapYourName}</p>
        <p class="shell-hint">{words.televisionHint}</p>
        <AlertsSetting room={room} />
        <SaveRoomButton room={room} />
        {host &&
          HOSTS_STEPS.map((each) => (
            <button key={each} type="button" class="button" onClick={() => setStep(each)}>
              {words.menu[each].title}
            </button>
          ))}
      </div>
    );
  }

  return (
    <>
      <button
        type="button"
        class="button quiet icon"
        aria-label={words.menu.menu.title}
        onClick={() => setStep("menu")}
      >
        <Icon name="menu" />
      </button>
      {step && (
        <Dialog key={step} title={words.menu[step].title} class="shell-narrow" onClose={close}>
          {content()}
        </Dialog>
      )}
    </>
  );
}
