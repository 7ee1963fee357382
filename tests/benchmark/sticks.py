"""The hardest positions of sticks, each in a new process so that nothing is remembered."""

import json
import subprocess
import sys
import time
from urllib.parse import urlencode

from webapp.app import create_app
from webapp.hosting.wsgi_call import warm

SECONDS = 1
RUNS = 3


def twenty(longest):
    return " ".join(str(longest - 7 * row * row) for row in range(20))


POSITIONS = {
    "Nim, 20 rows near 10^18": (twenty(10**18), {"take": "any"}),
    "take 1 to 100, 20 rows near 10^18": (twenty(10**18), {"take": "1-100"}),
    "Dawson's Kayles, 20 rows near 10^18": (twenty(10**18), {"take": "2", "split": True}),
    "no period, 20 rows near 100,000": (twenty(100_000), {"take": "23,33,65,75,98"}),
    "no period, past 100,000": ("100001 5", {"take": "23,33,65,75,98"}),
    "split, take 2 to 100, 20 rows": ("1000 999 " * 9 + "998 5", {"take": "2-100", "split": True}),
    "split, no period, 1,000": ("1000 871 412", {"take": "3", "split": True}),
    "the longest row that is searched": ("19999", {"take": "1-15"}),
    "misère, the most that is searched": ("45 45 46", {"take": "1-3", "misere": True}),
    "misère, just past search": ("20 21 22 23 24", {"take": "1-20", "misere": True}),
    "misère Kayles, past search": ("1000", {"take": "1,2", "split": True, "misere": True}),
}


def hardest():
    for label in POSITIONS:
        command = [sys.executable, "-m", __name__, label]
        times = [
            min(float(subprocess.check_output([*command, way])) for _ in range(RUNS))
            for way in ("api", "page")
        ]
        yield max(times) <= SECONDS, "{}: API {:.2f} s, page {:.2f} s".format(label, *times)


def _seconds(label, way):
    text, rules = POSITIONS[label]
    app = create_app()
    warm(app)
    client = app.test_client()
    client.get("/sticks/?input=1&take=7")
    began = time.perf_counter()
    if way == "api":
        response = client.post("/api/v1/sticks/analyse", json={"input": text, "rules": rules})
    else:
        flags = {name: json.dumps(value).strip('"') for name, value in rules.items()}
        # As Second, so that the page includes the computer's move.
        link = f"/sticks/?{urlencode({'input': text, 'side': 'second', **flags})}"
        response = client.post(link, data={"do": "computer"}, headers={"X-Enhanced": "1"})
    assert response.status_code == 200, response.text
    return time.perf_counter() - began


if __name__ == "__main__":
    print(_seconds(*sys.argv[1:]))
