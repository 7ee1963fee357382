import gzip
import mimetypes

import pytest

from webapp.shell import assets

ROOT = f"/static/{assets.fingerprint()}"


def largest(suffix):
    path = max(assets.STATIC.rglob(f"*{suffix}"), key=lambda each: each.stat().st_size)
    return f"{ROOT}/{path.relative_to(assets.STATIC).as_posix()}", path.read_bytes()


@pytest.mark.parametrize(
    ("suffix", "mimetype"),
    [(".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")],
)
def test_types_do_not_depend_on_the_machine(client, monkeypatch, suffix, mimetype):
    # Where the module keeps what it has read from the registry on Windows.
    monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type(f"file{suffix}")[0] == "text/plain"
    assert client.get(largest(suffix)[0]).mimetype == mimetype


def test_a_range_gets_the_whole_file_at_its_true_length(client):
    address, content = largest(".css")
    response = client.get(address, headers={"Range": "bytes=0-999", "Accept-Encoding": "gzip"})
    assert (response.status_code, response.headers.get("Content-Range")) == (200, None)
    assert response.content_length == len(response.data)
    assert gzip.decompress(response.data) == content


def test_a_file_that_the_browser_holds_is_not_sent_again(client):
    address, _ = largest(".svg")
    held = {"If-None-Match": client.get(address).headers["ETag"]}
    assert client.get(address, headers=held).status_code == 304


@pytest.mark.parametrize("name", ["missing.js", "../pyproject.toml"])
def test_only_static_files_are_sent(client, name):
    assert client.get(f"{ROOT}/{name}").status_code == 404
