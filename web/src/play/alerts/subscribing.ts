// This browser's subscription, and the tables and rooms that have it.
import * as v from "valibot";
import type { BrowserSubscription } from "../../generated/alerts";
import { fromBase64 } from "../../kit/base64";
import type { Language } from "../../kit/i18n";
import { Refusal } from "../../kit/refusal";
import { urlOf } from "../../kit/router";
import { stored } from "../../kit/stored";
import { call } from "../../link/call";
import { can } from "../../link/way";

const MOST_CHOICES = 500;

/** A table or a room, with this device's tokens there. */
export interface Place {
  kind: "tables" | "rooms";
  id: string;
  tokens: string[];
  /** The tables that it is a rematch of. */
  earlier: string[];
}

/** The latest first. */
const choices = stored("alerts", v.array(v.object({ id: v.string(), on: v.boolean() })), []);

/** Undefined until its owner has chosen. */
export function choiceAt({ id, earlier }: Place): boolean | undefined {
  return choices.value.find((each) => each.id === id || earlier.includes(each.id))?.on;
}

export function choose({ id }: Place, on: boolean): void {
  choices.set([{ id, on }, ...choices.value.filter((each) => each.id !== id)].slice(0, MOST_CHOICES));
}

export type Obstacle = "noServer" | "plainHttp" | "notInstalled" | "noPush" | "denied";

export function obstacle(): Obstacle | undefined {
  if (!can.alert) return "noServer";
  if (!isSecureContext) return "plainHttp";
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker)) {
    const isInAppleTab = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
    return isInAppleTab ? "notInstalled" : "noPush";
  }
  return Notification.permission === "denied" ? "denied" : undefined;
}

const registered = () => navigator.serviceWorker.getRegistration(urlOf(".").href);

async function subscription(): Promise<BrowserSubscription> {
  const { push_key } = await call("GET server", {});
  if (!push_key) throw new Refusal("storage_failed", "", 503);
  const key = fromBase64(push_key.replaceAll("-", "+").replaceAll("_", "/"));
  try {
    await navigator.serviceWorker.register(urlOf("alerts-worker.js"));
    const { pushManager } = await navigator.serviceWorker.ready;
    const old = await pushManager.getSubscription();
    // The server has another database now.
    if (old && new Uint8Array(old.options.applicationServerKey ?? []).join() !== key.join()) await old.unsubscribe();
    const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
    return made.toJSON() as unknown as BrowserSubscription;
  } catch {
    throw new Refusal("push_failed", "", 0);
  }
}

/** It needs the permission, and never asks for it. */
export async function subscribe({ kind, id, tokens }: Place, language: Language): Promise<void> {
  const request = { id, language, subscription: await subscription() };
  for (const token of tokens) await call(`POST ${kind}/{id}/alerts`, { ...request, token });
}

/** Only for a button. Safari wants the question before anything else is awaited. */
export async function turnOn(place: Place, language: Language): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") throw new Refusal("push_denied", "", 0);
  await subscribe(place, language);
  choose(place, true);
}

/** The browser stays subscribed, for its other tables and rooms. */
export async function turnOff(place: Place): Promise<void> {
  const { kind, id, tokens } = place;
  const { endpoint } = await subscription();
  for (const token of tokens) await call(`POST ${kind}/{id}/alerts/off`, { id, token, endpoint });
  choose(place, false);
}

/** Takes a table's alert off the screen. */
export async function dismiss(table: string): Promise<void> {
  for (const shown of (await (await registered())?.getNotifications()) ?? []) {
    if (shown.data === `t/${table}`) shown.close();
  }
}
