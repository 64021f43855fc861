"""The cookie by which a browser is known again: the codes of those who have played in it.

Safari deletes what a script has stored after a week, and a new port loses it. A cookie lasts.
"""

from aiohttp import web

from uno_tui.net.sessions import Sessions
from uno_tui.room.codes import could_be_a_code

MOST_REMEMBERED = 8
_LASTS = 400 * 86400  # seconds; the most that browsers allow


def codes_of(request: web.Request, room_id: str) -> list[str]:
    codes = request.cookies.get(f"uno-{room_id}", "").split(".")
    return list(filter(could_be_a_code, codes))[:MOST_REMEMBERED]


def known_people(codes: list[str], address: str, sessions: Sessions) -> dict[int, str]:
    """Return the good ones of a browser's codes, by person. Wrong ones count as guesses."""
    tried = list(dict.fromkeys(codes))[:MOST_REMEMBERED]
    good = (code for code in tried if sessions.admission.admits(code, address))
    people = {sessions.person_with(code): code for code in good}
    return {person: code for person, code in people.items() if person is not None}


def remember(response: web.StreamResponse, room_id: str, codes: list[str]) -> None:
    # With no Path it is that of the site's root, which only the browser knows behind a proxy.
    cookie = f"uno-{room_id}={'.'.join(codes)}; Max-Age={_LASTS}; HttpOnly; SameSite=Lax"
    response.headers.add("Set-Cookie", cookie)
