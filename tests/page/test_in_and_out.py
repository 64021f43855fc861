"""Who a browser is, and what it is told when it cannot come in. In Chromium."""

from tests.helpers import new_match
from tests.net.hosting import JOIN
from tests.page.phones import hosted
from uno_tui.room import protocol


def has_no_table(one):
    return not one.page.locator("#hand *, #seats *").count() and not one.button("Come").count()


def test_a_replaced_code_takes_the_hand_away_and_says_what_to_do(phone):
    with hosted(new_match()) as host:
        ann = phone(old := host.link(0))
        ann.page.locator("#hand button").first.wait_for()
        host.do(lambda party: party.replace_code(0))
        ann.sees("no longer works")
        assert has_no_table(ann)
        ann.page.goto(old)
        ann.sees("That link does not work")
        assert has_no_table(ann)


def test_the_address_holds_no_code_of_ones_own_and_a_reload_keeps_the_seat(phone):
    with hosted() as host:
        ann = phone(host.link(JOIN)).join("Ann")
        own = host.party.room.record.people[0].code
        ann.page.reload()
        ann.sees("Ann (you)")
        assert own not in ann.page.url + ann.page.evaluate("JSON.stringify(history.state)")
        phone(ann.page.url).sees("You need an invitation")


def test_back_on_a_shared_phone_does_not_open_the_last_persons_hand(phone):
    with hosted(new_match()) as host:
        shared = phone(host.link(0))
        shared.sees("Ann")
        shared.page.goto(host.link(1))
        shared.page.locator("#hand button").first.wait_for()
        shared.page.go_back()
        shared.sees("Go on as Ann")
        assert has_no_table(shared)


def test_a_member_is_known_without_stored_data_and_passes_a_shut_door(phone):
    with hosted() as host:
        ann = phone(link := host.link(JOIN)).join("Ann")
        ann.tap("More", "Close to new players")
        ann.page.wait_for_function("() => fetch(me.code, {method: 'HEAD'})")
        ann.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        ann.page.goto(link)
        ann.sees("Go on as Ann")
        assert not ann.button("Join as").count()
        ann.tap("Go on as Ann")
        ann.sees("Ann (you)")
        phone(link).sees("closed to new players")


def test_only_the_host_can_give_a_forgotten_person_their_seat(phone):
    with hosted() as host:
        room = host.party.room
        room.people.has_host = True
        keyboard = host.do(lambda _: room.enter_as_host())
        phone(host.link(JOIN)).join("Ann")
        bo = host.do(lambda _: room.enter(room.record.join_code))
        host.do(lambda _: bo.send(protocol.Introduce("Bo")))
        new = phone(host.link(JOIN))
        new.page.get_by_label("Your name").fill("ann")
        new.tap("Join", "I am Ann")
        new.sees("The host is being asked")
        assert host.do(lambda _: bo.send(protocol.AnswerClaim(1, True)))
        assert not host.do(lambda _: keyboard.send(protocol.AnswerClaim(1, True)))
        new.sees("Ann (you)")


def test_leaving_and_starting_without_somebody_ask_first_and_the_next_leader_is_told(phone):
    with hosted() as host:
        ann, bo, cy = (phone(host.link(JOIN)).join(name) for name in ("Ann", "Bo", "Cy"))
        cy.tap("More", "Leave", "Cancel", "Leave")
        cy.button("Leave").click(delay=450)
        cy.sees("You have left")
        ann.tap("Start")
        ann.sees("Not connected just now: Cy")
        assert not host.party.table
        ann.tap("Start without them", "Menu", "Leave")
        ann.button("Leave").click(delay=450)
        bo.sees("You lead the room now")
