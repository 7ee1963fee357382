from types import SimpleNamespace

from tests.web.support import words
from webapp.app import create_app
from webapp.shell import network


def share(client, link="/piles/?v=1&input=5+2+6", host="127.0.0.1:8000"):
    return client.post("/share", data={"link": link}, headers={"Host": host})


def test_sharing_on_loopback_says_how_to_let_others_in(client):
    assert "Others cannot open this link" in words(share(client))
    assert "--host 0.0.0.0" in words(share(client))


def test_sharing_with_the_class_gives_an_address_that_phones_can_reach():
    app = create_app()
    app.config["CLASS_HOST"] = "192.168.1.20"
    page = share(app.test_client())
    assert 'value="http://192.168.1.20:8000/piles/?v=1&amp;input=5+2+6"' in page.text
    assert "will not work from home" in page.text
    assert "Others cannot" not in page.text


def test_a_link_too_long_to_scan_says_so(client):
    assert "too long for a QR code" in words(share(client, "/letters/?input=" + "ab" * 500))


def test_the_class_address_is_a_real_interface_before_a_virtual_one(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.0.9", "wlan0": "10.1.2.3"}
    adapters = [
        SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert network.class_addresses() == ["10.1.2.3", "172.17.0.1"]


def test_the_projectors_link_is_shared_without_its_layout_or_its_answers(client):
    page = share(client, "/piles/?v=1&input=5+2+6&present=1&reveal=1")
    assert (
        'id="share-link" readonly value="http://127.0.0.1:8000/piles/?v=1&amp;input=5+2+6&amp;show=0'
        in page.text
    )
