"""What one visitor can do to the others, which is nothing."""

import time
from itertools import count

import pytest
from click.testing import CliRunner

from solver.lessons.course import LESSONS
from tests.classroom.support import SMALL, WINS, Class
from tests.messages import says
from webapp.app import create_app
from webapp.cli import main
from webapp.shell import limits


@pytest.fixture
def small_limits(monkeypatch):
    for name, most in {"CLASSES": 6, "CLASSES_AN_ADDRESS": 3, "CLASSES_A_BROWSER": 2}.items():
        monkeypatch.setattr(limits, name, most)


def start(app, address, client=None, **headers):
    client, environ = client or app.test_client(), {"REMOTE_ADDR": address}
    return client.post("/class", data={"link": SMALL}, environ_base=environ, headers=headers)


def statuses(app, addresses, client=None, **headers):
    return [start(app, each, client, **headers).status_code for each in addresses]


@pytest.mark.parametrize("path", ["/class", "/class/123456/join", "/class?" + "a" * 40_000])
@pytest.mark.parametrize("origin", [{"Origin": "http://other.example"}, {"Origin": "null"}, {}])
def test_no_refusal_of_a_form_replaces_the_cookie_that_the_browser_kept_back(app, path, origin):
    refused = app.test_client().post(path, headers=origin)
    assert (refused.status_code >= 400, "Set-Cookie" in refused.headers) == (True, False)


@pytest.mark.usefixtures("small_limits")
def test_a_browser_and_an_address_each_have_a_share(app):
    assert statuses(app, ["192.0.2.1"] * 3, app.test_client()) == [303, 303, 429]
    assert statuses(app, ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"]) == [303, 429, 303]


@pytest.mark.usefixtures("small_limits")
def test_the_addresses_of_one_ipv6_network_are_one_address(app):
    assert statuses(app, [f"2001:db8::{n}" for n in range(4)]) == [303, 303, 303, 429]
    assert statuses(app, ["2001:db8:1::1"]) == [303]


@pytest.mark.usefixtures("small_limits")
def test_a_full_server_deletes_nothing_and_still_lets_its_owner_start(app, room):
    assert statuses(app, [f"192.0.2.{n}" for n in range(7)]) == [303] * 5 + [429] * 2
    assert says(start(app, "192.0.2.99"), "server_has_too_many_classes")
    assert room.get().status_code == 200
    assert statuses(app, ["127.0.0.1", "::1", "::ffff:127.0.0.1"] * 2) == [303] * 6


@pytest.mark.usefixtures("small_limits")
@pytest.mark.parametrize("header", [{"X-Forwarded-Proto": "https"}, {"Host": "school.example"}])
def test_a_proxy_on_the_server_is_not_its_owner(app, header):
    assert statuses(app, ["127.0.0.1"] * 4, **header) == [303, 303, 303, 429]


@pytest.mark.usefixtures("small_limits")
@pytest.mark.parametrize(("proxies", "last"), [(1, 303), (0, 429)])
def test_a_forwarded_address_counts_only_behind_a_declared_proxy(app, proxies, last):
    proxied = create_app(proxies=proxies)
    proxied.config["CLASS_DATABASE"] = app.config["CLASS_DATABASE"]
    # A visitor can write anything before the address that the proxy adds.
    chains = [f"198.51.100.{n}, 192.0.2.1" for n in range(4)] + ["192.0.2.2"]
    replies = [start(proxied, "127.0.0.1", **{"X-Forwarded-For": each}) for each in chains]
    assert [each.status_code for each in replies] == [303, 303, 303, 429, last]


class TestWrongCodes:
    @pytest.fixture
    def wait(self, monkeypatch):
        def wait(seconds):
            later = time.time() + seconds
            monkeypatch.setattr(time, "time", lambda: later)

        return wait

    @pytest.fixture
    def guess(self):
        wrong = count()
        return lambda visitor: visitor.client.get(f"/class/{next(wrong):06}").status_code

    def test_they_stop_the_guesser_for_a_minute_even_with_the_right_one(self, room, guess, wait):
        guesser = room.stranger()
        assert {guess(guesser) for _ in range(limits.WRONG_CODES_A_BROWSER)} == {404}
        assert (guesser.get().status_code, room.stranger().get().status_code) == (429, 200)
        wait(limits.WRONG_CODE_SECONDS)
        assert guesser.get().status_code == 200

    def test_they_keep_out_no_member_and_nobody_who_is_invited(self, room, guess, wait):
        member = room.join()
        wait(limits.INVITATION_SECONDS)
        assert {guess(room.stranger()) for _ in range(limits.WRONG_CODES_AN_ADDRESS)} == {404}
        assert (guess(room.stranger()), room.stranger().get().status_code) == (429, 429)
        assert says(room.stranger().get(), "network_guessed_codes")
        assert room.stranger().get(environ_base={"REMOTE_ADDR": "192.0.2.9"}).status_code == 200
        member.vote(WINS)
        room.post("lead", is_inviting=1)
        room.join("Latecomer")
        assert guess(room.stranger()) == 429


class TestTheOwnersCommand:
    @pytest.fixture
    def command(self, app):
        runner = CliRunner(env={"LASTMOVE_DATA": str(app.config["CLASS_DATABASE"].parent)})
        return lambda *arguments, **options: runner.invoke(main, ["classes", *arguments], **options)

    def test_it_makes_no_file_to_say_that_there_are_none(self, app, command):
        assert command().output.startswith("There are no classes")
        assert not app.config["CLASS_DATABASE"].parent.exists()

    def test_it_lists_each_class_and_no_student(self, app, command):
        room = Class(app, "/learn/grid/1")
        room.join("Zebedee")
        _header, line = command().output.splitlines()
        code, day, _time, *rest = line.split()
        assert (code, day) == (room.path[-6:], time.strftime("%Y-%m-%d"))
        assert rest == ["127.0.0.1", "1", "open", *str(LESSONS["grid"].title).split()]

    def test_it_asks_before_it_deletes(self, room, command):
        assert command("--delete", room.path[-6:], input="n\n").exit_code == 1
        assert room.get().status_code == 200
        assert command("--delete", room.path[-6:], input="y\n").exit_code == 0
        assert room.get().status_code == 404

    def test_it_deletes_all_from_one_address(self, app, room, command):
        statuses(app, ["192.0.2.1"] * 3)
        assert command("--delete-from", "192.0.2.1", "--yes").output.endswith("Deleted 3 of 4.\n")
        assert room.get().status_code == 200

    @pytest.mark.parametrize("unknown", [("--delete", "000000"), ("--delete-from", "192.0.2.1")])
    def test_one_mistyped_name_deletes_nothing(self, room, command, unknown):
        assert command("--delete", room.path[-6:], *unknown, "--yes").exit_code == 2
        assert room.get().status_code == 200
