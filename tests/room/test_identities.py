"""Who is who in a room, from one week to the next."""

import json

import click

from tests.helpers import drives, keep_profile
from uno_tui.cli import rooms
from uno_tui.room import opening
from uno_tui.room.protocol import Address, as_host
from uno_tui.storage.profile import Profile


def hosted_by(library, *names, guests=(), name="club"):
    """Open a room as `uno host --room` does, and close it. Returns its people by name."""
    flags = dict.fromkeys(rooms.HostFlags.__struct_fields__)
    flags |= {"room_name": name, "names": names, "guests": guests, "new_codes": ()}
    with click.Context(click.Command("host")):
        room = rooms.room_for(rooms.HostFlags(**flags), {}, library, as_host(library.profile))
    room.open(Address())
    for person in room.record.people:
        person.in_all = person.in_all.after(has_won=True)
    room.close()
    return {person.name: person for person in room.record.people}


@drives
async def test_another_host_does_not_get_the_first_ones_place(library):
    first = hosted_by(library, "Ann")["Ann"]
    later = hosted_by(library, "Dad", "Ann")
    assert (later["Ann"].id, later["Ann"].identity) == (first.id, first.identity)
    assert (later["Ann"].in_all.won, later["Dad"].in_all.won) == (2, 1)


@drives
async def test_a_host_keeps_their_place_and_face_under_a_new_name_and_a_housemate_has_another(
    library,
):
    keep_profile(library.folders, Profile("Mum", "fox"))
    first = hosted_by(library)["Mum"]
    library.profile.change(lambda now: now.renamed("Ann", "fox"))
    assert (hosted_by(library)["Ann"].id, first.face) == (first.id, "fox")
    library.profile.change(lambda now: now.with_member("Dad", "crab"))
    people = hosted_by(library)
    assert people["Dad"].id != first.id and people["Dad"].is_local and not people["Ann"].is_local


@drives
async def test_a_host_who_was_renamed_in_release_1_2_keeps_their_place(library):
    keep_profile(library.folders, Profile("Mum", "fox"))
    before = hosted_by(library, guests=["Bo"])
    [path] = library.folders.data.glob("hosting/room-*.json")
    stored = json.loads(path.read_bytes())
    for person in stored["people"]:
        del person["identity"]
    path.write_text(json.dumps(stored), encoding="utf-8")
    library.folders.profile.write_text('name = "Mary"\n', encoding="utf-8")
    after = hosted_by(library)
    assert list(after) == ["Mary", "Bo"]
    assert (after["Mary"].id, after["Mary"].in_all.won) == (before["Mum"].id, 2)


@drives
async def test_a_host_does_not_get_the_seat_of_a_guest_with_their_name(library):
    guest = hosted_by(library, "Ann", guests=["Mum"])["Mum"]
    keep_profile(library.folders, Profile("Mum", "fox"))
    room = opening.named_room("club", library, as_host(library.profile), has_host=True)
    assert room.record.host != guest.id
    room.close()


@drives
async def test_guests_of_one_name_in_two_rooms_are_two_people(library):
    one, other = (hosted_by(library, guests=["Bo"], name=name)["Bo"] for name in ("club", "den"))
    assert one.identity != other.identity
    assert hosted_by(library, guests=["Bo"])["Bo"].identity == one.identity
