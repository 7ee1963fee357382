import html
import re
from types import SimpleNamespace

import pytest

from tests.classroom.support import Class, part
from tests.messages import said_among, says
from tests.web.support import fields_of, link_of, press, words
from webapp.app import create_app
from webapp.hosting import network_interfaces


def share(client, link="/piles/?v=1&input=5+2+6", host="127.0.0.1:8000"):
    return client.post("/share", data={"link": link}, headers={"Host": host})


def test_sharing_on_loopback_says_how_to_let_others_in(client):
    assert says(share(client), "share_only_here")
    assert "--host 0.0.0.0" in words(share(client))


def test_sharing_with_the_class_gives_an_address_that_phones_can_reach():
    app = create_app()
    app.config["FIND_ADDRESSES"] = lambda: {"192.168.1.20": "wlan0"}
    page = share(app.test_client())
    assert 'value="http://192.168.1.20:8000/piles/?v=1&amp;input=5+2+6"' in page.text
    warnings = ("share_same_network", "share_only_here", "share_no_network")
    assert said_among(page, *warnings) == ["share_same_network"]


def test_a_link_too_long_to_scan_says_so(client):
    assert says(share(client, "/letters/?input=" + "ab" * 500), "too_long_for_qr")


@pytest.mark.parametrize(
    ("other", "real"),
    [
        ("docker0", "wlan0"),
        ("ppp0", "wlp2s0"),
        ("eth0", "wlan0"),
        ("bridge100", "en0"),
        ("TAP-Windows Adapter V9", "Intel(R) Wi-Fi 6 AX201"),
        ("Hyper-V Virtual Ethernet Adapter", "Realtek PCIe GbE Family Controller"),
        ("nordlynx", "enp3s0"),
    ],
)
def test_the_likeliest_adapter_comes_first(monkeypatch, other, real):
    found = {"lo": "127.0.0.1", other: "172.17.0.1", "eth1": "169.254.0.9", real: "10.1.2.3"}
    adapters = [
        SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert list(network_interfaces.class_addresses().items()) == [
        ("10.1.2.3", real),
        ("172.17.0.1", other),
    ]


@pytest.fixture
def adapters():
    return {"10.8.0.2": "corp0", "192.168.1.20": "usb0"}


@pytest.fixture
def room(adapters):
    app = create_app()
    app.config["FIND_ADDRESSES"] = adapters.copy
    return Class(app, "/grid/")


def address_shown(room):
    """In the class's invitation, which the share panel must agree with."""
    invited = part(room.post("lead", is_inviting=1), "address").removesuffix("/class")
    assert f'value="http://{invited}:8000/piles/' in share(room.client, host="localhost:8000").text
    return invited


def test_a_class_shows_the_first_address_and_offers_the_others(room):
    assert address_shown(room) == "10.8.0.2"
    offered = part(room.get(), "addresses")
    assert ("192.168.1.20 (usb0)" in offered, "10.8.0.2" in offered) == (True, False)


def test_the_teacher_chooses_among_this_computers_addresses(room):
    for address in ("192.168.1.20", "other.example"):
        room.post("lead", address=address)
        assert address_shown(room) == "192.168.1.20"
    room.client.post("/share", data={"link": "/grid/", "address": "10.8.0.2"})
    assert address_shown(room) == "10.8.0.2"


def test_the_address_follows_a_change_of_network(room, adapters):
    room.post("lead", address="192.168.1.20")
    assert address_shown(room) == "192.168.1.20"
    adapters.clear()
    assert says(part(room.get(), "unreachable"), "class_no_network")
    adapters["10.0.0.7"] = "wlan0"
    assert (address_shown(room), part(room.get(), "addresses")) == ("10.0.0.7", None)


def test_the_projectors_link_is_shared_without_its_layout_or_its_answers(client):
    page = share(client, "/piles/?v=1&input=5+2+6&present=1&reveal=1")
    assert (
        'id="share-link" readonly value="http://127.0.0.1:8000/piles/?v=1&amp;input=5+2+6&amp;show=0'
        in page.text
    )


def sharing_form(page):
    form = re.search(r'id="sharing".*?</form>', page.text, re.DOTALL)[0]
    return {
        name: html.unescape(value)
        for name, value in re.findall(r'name="(\w+)" value="(.*?)"', form)
    }


def test_a_set_of_twenty_hard_puzzles_has_a_qr_code_that_opens_it(client):
    page = press(client, "/grid/practice?level=3&count=20&kind=side")
    form = sharing_form(page)
    assert 'class="qr"' in client.post("/share", data=form).text
    assert len(form["short"]) < 50
    assert fields_of(link_of(press(client, form["short"]))) == fields_of(link_of(page))


WAYS_TO_ANSWERS = ("key=1", 'name="code"', r'href="[^"]*/practice\?[^"]*set=')


def test_a_shared_worksheet_leads_to_no_answer(client):
    teachers = press(client, "/letters/worksheet")
    assert all(re.search(way, teachers.text) for way in WAYS_TO_ANSWERS)
    form = sharing_form(teachers)
    for link in (form["link"], form["short"]):
        students = press(client, link)
        assert fields_of(link_of(students))["set"] == fields_of(link_of(teachers))["set"]
        assert not re.search("|".join(WAYS_TO_ANSWERS), students.text)
        assert sharing_form(students)["link"] == form["link"]
