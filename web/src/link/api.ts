import type {
  Claim,
  Created,
  Found,
  Join,
  Joined,
  LinkedSeat,
  NewTable,
  SeatLink,
  SeatLinkRequest,
  ServerInfo,
} from "../generated/server";
import type { TableSummary } from "../generated/tables";
import { IS_SITE } from "../kit/mode";
import { Refusal } from "../kit/refusal";
import { urlOf } from "../kit/router";
import { askHost } from "./site/host";

const PATIENCE_MS = 10_000;

/** A file is sent as it is, and given more time. Once `unwanted` is aborted, the work on the request is dropped. */
export async function request<Answer>(path: string, body?: object, unwanted?: AbortSignal): Promise<Answer> {
  const isFile = body instanceof Blob;
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: isFile ? body : JSON.stringify(body) };
  if (IS_SITE) {
    const said = await askHost(path, post?.body, unwanted);
    if (said.refusal) throw new Refusal(said.refusal.code, said.refusal.message, 400, said.refusal);
    return said.answer as Answer;
  }
  const late = AbortSignal.timeout?.(isFile ? 3 * PATIENCE_MS : PATIENCE_MS);
  const signal = (unwanted && AbortSignal.any?.([late, unwanted])) ?? late;
  const response = await fetch(urlOf(`api/${path}`), { ...post, signal });
  // A proxy may refuse a body first, with a page of its own.
  if (response.status === 413) throw new Refusal("too_large", "", 413);
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.code ?? "unreachable", answer.message, response.status, answer);
  return answer;
}

export const api = {
  server: () => request<ServerInfo>("server"),
  create: (table: NewTable) => request<Created>("tables", table),
  join: (id: string, join: Join) => request<Joined>(`tables/${id}/join`, join),
  findCode: (code: string) => request<Found>("codes", { code }),
  summaries: (ids: string[]) => request<TableSummary[]>("summaries", { ids }),
  seatLink: (id: string, ask: SeatLinkRequest) => request<SeatLink>(`tables/${id}/seat-link`, ask),
  linkedSeat: (id: string, claim: Claim) => request<LinkedSeat>(`tables/${id}/linked-seat`, claim),
  claim: (id: string, claim: Claim) => request<Joined>(`tables/${id}/claim`, claim),
};
