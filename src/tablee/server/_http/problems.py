"""A refusal as an HTTP answer."""

from starlette.responses import JSONResponse, Response

from tablee.core.checks import Malformed
from tablee.core.match import Refused

_STATUSES = {
    400: "bad_message too_deep",
    403: "bad_origin bad_token bad_link not_host not_member no_hints wrong_code not_your_picture",
    404: "no_table no_room no_member no_code no_pack no_assignment not_found",
    408: "too_slow",
    409: "started game_over not_started not_over table_full seat_present damaged too_many_entries stale not_your_turn "
    "card_removed room_pack_full link_exists screen_full in_room room_full too_many_games dealer_present own_link "
    "cancelled dealt face_taken last_host nobody_to_nudge screen_busy assignment_closed too_many_assignments "
    "keeps_results",
    413: "too_large",
    426: "upgrade_blocked",
    429: "too_fast too_many_tables too_many_guesses too_many_devices",
    503: "storage_failed reload busy lab_busy coach_busy coach_failed",
    507: "server_full",
}
_STATUS_OF = {code: status for status, codes in _STATUSES.items() for code in codes.split()}


def problem(why: Refused, status: int | None = None) -> Response:
    return JSONResponse(why.problem, status or (422 if isinstance(why, Malformed) else _STATUS_OF.get(why.code, 422)))
