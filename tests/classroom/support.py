"""A class as a script with cookie jars sees it."""

import csv
import html
import io
import re

from tests.messages import message
from tests.web.support import fields_of

# From the corner of 2×3, only the move down wins.
SMALL = "/grid/?input=...+..."
WINS, LOSES, ALSO_LOSES = "2,1", "1,2", "2,2"
# The cells of the table of results.
RIGHT = message("result_right").text
WRONG = message("result_wrong").text
MENDED = message("result_mended").text
NOT_MARKED = message("result_not_marked").text
VOTED = message("result_voted").text


class Member:
    def __init__(self, app, path):
        self.client, self.path = app.test_client(), path

    def get(self, route="", **options):
        return self.client.get(f"{self.path}{route}", follow_redirects=True, **options)

    def post(self, route, **form):
        return self.client.post(f"{self.path}/{route}", data=form, follow_redirects=True)

    @property
    def state(self):
        return self.get("/state").json

    def follows(self, page, route=""):
        """What a tab that shows this page has after it next asks for news."""
        stamp = re.search(r'data-stamp="([^"]*)"', page.text)[1]
        news = self.get(f"{route}?seen={stamp}")
        return page if news.status_code == 204 else news

    def send(self, route="answer", **form):
        """In the round that is open now."""
        return self.post(route, round=self.state["round"], **form)

    def vote(self, *actions):
        for action in actions:
            page = self.send(answer=action)
            assert page.status_code == 200, page.text
        return page


class Class(Member):
    """Its teacher, who has put the QR code away."""

    def __init__(self, app, link):
        super().__init__(app, "")
        opened = self.client.post("/class", data={"link": link})
        assert opened.status_code == 303, opened.text
        self.app, self.path = app, opened.location
        self.post("lead", is_inviting=0)

    def stranger(self):
        return Member(self.app, self.path)

    def join(self, name=""):
        student = self.stranger()
        assert student.post("join", name=name).status_code == 200
        return student

    def voters(self, *answers):
        students = [self.join(f"Voter {number}") for number, _ in enumerate(answers, 1)]
        for student, answer in zip(students, answers, strict=True):
            student.vote(answer)
        return students

    def click(self):
        """The main button, as the clicker presses it."""
        to = re.search(r'id="do-forward"[^>]* formaction="([^"]*)"', self.get().text)[1]
        page = self.client.post(html.unescape(to), follow_redirects=True)
        assert page.status_code == 200, page.text
        return page

    @property
    def moves(self):
        return fields_of(self.state["link"]).get("m", "").replace(".", ",").split("_")

    @property
    def sheet(self):
        return list(csv.reader(io.StringIO(self.get("/results.csv").data.decode("utf-8-sig"))))

    @property
    def table(self):
        """The desk's cells, as the CSV spells them."""
        body = re.search(r"<tbody>(.*)</tbody>", self.get("/desk").text, re.DOTALL)
        return [
            [
                *re.search(r"<td>(\d+)/(\d+)</td>", row).groups(),
                *re.findall(r'<td class="\w+">(?:<span role="img" aria-label="([^"]*)")?', row),
            ]
            for row in (body[1].split("</tr>")[:-1] if body else ())
        ]

    def remove(self, name):
        """By the desk's link, and then the question's button."""
        self.post("lead", shows_names=1)
        link = re.search(rf'>{re.escape(name)}</bdi>.*?href="([^"]*)"', self.get("/desk").text)[1]
        (student,) = offered(self.client.get(html.unescape(link)), "remove")
        return self.post("lead", remove=student)

    def second_device(self):
        link = re.search(r'id="private-link"[^>]* value="([^"]*)"', self.get("/device").text)[1]
        device = self.stranger()
        device.link = link
        assert device.client.get(link, follow_redirects=True).status_code == 200
        return device


def part(page, name):
    """The text of the paragraph, list or table with this id; None if there is none."""
    found = re.search(rf'<(\w+) id="{name}"[^>]*>(.*?)</\1>', page.text, re.DOTALL)
    return found and " ".join(html.unescape(re.sub(r"<[^>]*>", " ", found[2])).split())


def is_told(phone, name, **fields):
    """Whether this is all that a phone's page says of its vote."""
    return part(phone, "ballot") == message(name, **fields).text


def taking(n):
    return message("move_taking", n=n).text


def offer(size):
    return message("offer_label", offer=size).text


def move_title(activity, step):
    return message("question_of_a_move", activity=activity, step=step).text


def offered(page, field="answer"):
    return [
        html.unescape(each) for each in re.findall(f'name="{field}" value="([^"]*)"', page.text)
    ]


def action_of(page):
    """Where a phone's page sends its answers."""
    return html.unescape(re.search(r'<form id="act" method="post" action="([^"]*)"', page.text)[1])
