import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useScreenAwake } from "../../kit/awake";
import { Frame } from "../../kit/Frame";
import { useFragment } from "../../kit/fragment";
import { useLoaded } from "../../kit/loading";
import { ProblemText } from "../../kit/Problem";
import { navigate, rewriteAddress } from "../../kit/router";
import { tokenFor } from "../../link/device";
import { ticketTo } from "../../link/peers";
import { can } from "../../link/way";
import { AlertsOffer } from "../alerts";
import { useRoomWords } from "../i18n/room";
import { Failure, FailureNotice, NotFound, Waiting } from "../Notices";
import { HostsPart, Terms } from "../peers/Terms";
import { Alerts } from "../table/Alerts";
import { RoomTalk } from "../talk/Talk";
import { Assignment, AssignmentButtons, AssignmentClosed, useAssignment } from "./Assignment";
import type { RoomProps } from "./acting";
import { CancelledNote } from "./Cancelled";
import { useRoom } from "./connection";
import { comeFromTable } from "./entering";
import { useFollowing } from "./following";
import { JoinPanel } from "./JoinPanel";
import { Knocking } from "./Knocking";
import { forgetRoom, keptRoom } from "./kept";
import { Members } from "./Members";
import { SaveRoomPrompt } from "./moving/SaveRoom";
import { NextGame } from "./NextGame";
import { OwnPacks } from "./OwnPack";
import { KeepLink, PersonalLinkPage } from "./PersonalLink";
import { Requests, RequestsAlert } from "./Requests";
import { RoomInvite } from "./RoomInvite";
import { RoomMenu } from "./RoomMenu";
import css from "./room.module.css";
import { Standings } from "./standings/Standings";
import { LeaveTelevision } from "./television/Bar";
import { TelevisionOffer } from "./television/Offer";
import { SlowGames, UnderWay } from "./UnderWay";

function Inside({ room, wasShownOut, onOpen }: ComponentProps<typeof AssignmentButtons> & { wasShownOut: boolean }) {
  const words = useRoomWords();
  const { info } = room;
  const { members = [], knock } = keptRoom(info.key) ?? {};
  const isMember = members.length > 0;
  return (
    <div class={css.room}>
      <div class="shell-stack">
        <CancelledNote room={room} />
        {knock && <Knocking info={info} asked={knock} />}
        <Requests room={room} />
        {can.invite && <KeepLink room={room} />}
        {isMember && <SlowGames room={room} />}
        {isMember ? <NextGame room={room} /> : !knock && <JoinPanel room={room} wasShownOut={wasShownOut} />}
        {isMember && <AssignmentButtons {...{ room, onOpen }} />}
        <UnderWay room={room} />
        {isMember && <OwnPacks room={room} />}
        <TelevisionOffer room={room} />
        {can.alert && <AlertsOffer room={room} />}
        {isMember && (
          <section class="panel shell-stack">
            <h2>{words.invite}</h2>
            <RoomInvite info={info} />
            <HostsPart />
            <Terms />
          </section>
        )}
      </div>
      <div class="shell-stack">
        <Members room={room} />
        <SaveRoomPrompt room={room} />
        <Standings room={room} />
      </div>
    </div>
  );
}

/** Fetched when it is needed, since most devices never show it. */
function Television({ room }: RoomProps) {
  const { value, problem } = useLoaded("television", () => import("./television/Television"));
  if (value) return <value.Television room={room} />;
  return problem ? <FailureNotice problem={problem} /> : <Waiting />;
}

function Connected({ id }: { id: string }) {
  const words = useRoomWords();
  // The link may change while the page is open. The key does not.
  const kept = keptRoom(id);
  const [key, setKey] = useState<string>();
  if (kept && kept.key !== key) setKey(kept.key);
  const snapshot = useRoom(key ?? id);
  const { room, link, error, wasShownOut = false } = snapshot;
  const info = room?.info;
  // An old link still lets in a device that holds a member.
  const renamed = key ? undefined : keptRoom(error?.key ?? null);
  if (renamed) setKey(renamed.key);
  const isStuck = error?.code === "storage_failed";
  useFollowing(room);
  const [assigned, onOpen] = useAssignment(room);
  // A phone that locks itself between two games would be left out of the next.
  useScreenAwake(room !== undefined && (room.isScreen || room.mine.length > 0) && info?.dealer !== null);

  // So that the address itself is an invitation.
  const ticket = info && ticketTo(info.key);
  useEffect(() => {
    if (info && (info.id !== id || ticket)) rewriteAddress(`r/${info.id}`, ticket);
  }, [info?.id, ticket]);
  useEffect(() => {
    if (!info?.origin || !tokenFor(info.origin) || keptRoom(info.key)?.cameFrom === info.origin) return;
    comeFromTable(info.origin, info.key, info.name).catch(() => {});
  }, [info?.origin]);

  function forget() {
    forgetRoom(key ?? id);
    navigate(".");
  }

  if (link === "gone") {
    return (
      <NotFound what="room">
        {can.invite && (
          <p class={`shell-hint ${css.lost}`}>
            {words.hostOfLost} <code>tablee rooms</code>
          </p>
        )}
        {can.playOffline && <p class={`shell-hint ${css.lost}`}>{words.cutShort}</p>}
        {key && (
          <button type="button" class="button quiet" onClick={forget}>
            {words.forget}
          </button>
        )}
      </NotFound>
    );
  }
  if (error && !isStuck && (link === "replaced" || !room)) return <Failure problem={error} />;
  return (
    <Frame
      title={info?.name}
      heading={info?.name}
      tools={room && (room.isScreen ? <LeaveTelevision room={room} /> : <RoomTalk room={room} />)}
      menu={room && room.mine.length > 0 ? <RoomMenu room={room} /> : undefined}
      layout={room?.isScreen || assigned ? "stage" : "form"}
    >
      {isStuck && (
        <p class="shell-note" role="alert">
          {can.invite ? words.storageFailed : <ProblemText problem={error} />}
        </p>
      )}
      {!room ? (
        <Waiting />
      ) : room.isScreen ? (
        <Television room={room} />
      ) : assigned ? (
        <Assignment room={room} game={assigned} onClose={() => onOpen()} />
      ) : (
        <Inside {...{ room, wasShownOut, onOpen }} />
      )}
      <Alerts snapshot={isStuck ? { link: "online", error: null } : snapshot}>
        {room && <RequestsAlert room={room} />}
        {room && <AssignmentClosed room={room} />}
      </Alerts>
    </Frame>
  );
}

export function RoomPage({ id }: { id: string }) {
  const [token, clear] = useFragment("member");
  return token ? <PersonalLinkPage {...{ id, token }} onDone={clear} /> : <Connected id={id} />;
}
