"""A set keeps its results, its way back and its key."""

import html
import re
from random import Random

import pytest

from solver.games import catalogue
from tests.messages import (
    message,
    said_among,
    says,
    text_and_attributes,
)
from tests.sets import seeded_link, set_link
from tests.web.support import fields_of, href, link_of, press, words
from webapp.practice import codes, sets

# Only the move down wins on the first board, and no move on the second.
MOVES = set_link("grid", ["moves", "2 3 .#. ..."], ["moves", "3 3 ... ... ..."])
GIVEAWAYS = (
    *("cell_moves_to_losing", "cell_stuck_loses", "cell_reaches_only_winning", "cell_only_move"),
    *("cell_two_moves", "cell_three_moves", "grid_mover_wins", "grid_mover_loses"),
    *("row_can_leave", "row_cannot_win", "row_stuck_loses", "strip_cell_is_losing"),
    *("piles_first_wins_in", "piles_would_be_equal", "letter_can_be_deleted"),
)


def results(page):
    return fields_of(link_of(page)).get("r")


def lists(page, number, title, result):
    return says(page, "results_row", number=number, title=title, level=1, result=message(result))


def test_the_clicker_hands_in_the_classs_vote(client):
    link = f"{MOVES}&present=1"
    assert results(press(client, link, "act=2,1", "do=forward")) == "yo"
    assert results(press(client, link, "act=2,2", "do=forward")) == "no"
    second = press(client, f"{link}&n=2")
    assert re.search('id="hand-D"[^>]* value="submit"', second.text)
    assert results(press(client, link_of(second), "act=submit")) == "oy"


def test_an_answer_that_was_shown_is_neither_right_nor_wrong(client):
    link = set_link("grid", ["side", "2 3 .#. ..."]) + "&present=1"
    page = press(client, link, "act=first", "do=forward", "do=forward")
    assert lists(page, 1, message("kind_side"), "attempt_shown")
    assert says(page, "results_total", right=0, total=1)


def test_explain_it_has_a_way_back_and_stays_in_the_course_page(client):
    answered = press(client, f"{MOVES}&embed=1", "act=2,1", "act=submit")
    explained = press(client, href(answered, "to-explain"), "do=forward")
    played = press(client, href(explained, "tab-play"))
    assert fields_of(link_of(played))["embed"] == "1"
    back = press(client, href(played, "back-to-puzzles"))
    assert fields_of(link_of(back)).items() >= fields_of(link_of(answered)).items()


def test_starting_again_clears_the_results_and_stays_in_the_course_page(client):
    again = press(client, f"{MOVES}&embed=1&n=3&r=yn", "do=restart")
    assert link_of(again) == link_of(press(client, f"{MOVES}&embed=1"))


def test_choosing_the_level_in_use_keeps_the_puzzle(client):
    link = link_of(press(client, "/grid/practice?level=2"))
    assert link_of(press(client, link, "level=2", "kind=mixed", "piece=king")) == link


def test_sharing_from_inside_a_set_says_which_link_is_which(client):
    page = press(client, f"{MOVES}&n=2&r=yo")
    form = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))
    panel = client.post("/share", data={name: html.unescape(form[name]) for name in form})
    assert says(panel, "share_opens_the_set")
    whole, one = (
        press(client, html.unescape(re.search(f'"{box}" readonly value="([^"]*)"', panel.text)[1]))
        for box in ("share-link", "share-puzzle")
    )
    assert (says(whole, "puzzle_number", number=1, total=2), results(whole)) == (True, None)
    assert (
        sets.read_set(catalogue.game("grid"), fields_of(link_of(one))["puzzle"])
        == sets.read_set(catalogue.game("grid"), fields_of(MOVES)["set"])[1:]
    )


@pytest.mark.parametrize("name", catalogue.names())
@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_puzzles_page_does_not_give_its_answer_away(client, name, level):
    page = press(client, f"/{name}/practice?level={level}&count=4&present=1")
    for puzzle in sets.read_set(catalogue.game(name), fields_of(link_of(page))["set"]):
        assert not said_among(text_and_attributes(page), *GIVEAWAYS)
        revealed = press(client, link_of(page), "do=forward")
        assert puzzle.task().paper().answer in words(revealed)
        page = press(client, link_of(revealed), "do=forward")
    assert says(page, "results_total", right=0, total=4)


def test_a_set_counts_first_attempts_only(client):
    link = link_of(press(client, "/piles/practice?kind=trap&count=3"))
    puzzles = sets.read_set(catalogue.game("piles"), fields_of(link)["set"])
    one, two, _ = (f"entry={2 * c - a - b}" for a, b, c in (p.position.state.abc for p in puzzles))
    page = press(client, link, one, "do=next", "entry=999", "do=retry", two, "do=next", "do=next")
    assert says(page, "results_score", right=1, total=3)
    names = ("attempt_right", "attempt_wrong", "attempt_skipped")
    assert all(lists(page, n, puzzles[0].kind.title, name) for n, name in enumerate(names, 1))


@pytest.mark.parametrize("name", catalogue.names())
def test_a_worksheets_link_always_gives_the_same_sheet_and_the_key_is_separate(client, name):
    link = link_of(press(client, f"/{name}/worksheet", "level=3&count=20"))
    sheet, key = client.get(link), client.get(f"{link}&key=1")
    assert sheet.text == client.get(link).text
    puzzles = sets.read_set(catalogue.game(name), fields_of(link)["set"])
    # Derived puzzles all come from one start, which may not have twenty to give.
    assert len(set(puzzles)) == 20 or not catalogue.bundle(name).load_teaching
    for answer in (puzzle.task().paper().answer for puzzle in puzzles):
        assert (answer in words(key), answer in words(sheet)) == (True, False)


def test_practice_follows_the_rules_chosen(client):
    link = link_of(press(client, "/grid/practice", "piece=queen", "misere=1", "do=next"))
    (puzzle,) = sets.read_set(catalogue.game("grid"), fields_of(link)["puzzle"])
    assert (puzzle.position.piece, puzzle.position.misere) == ("queen", True)


def test_the_clicker_goes_back_through_endless_puzzles(client):
    pages = [press(client, "/letters/practice?present=1")]
    for _ in range(3):
        pages.append(press(client, link_of(pages[-1]), "do=forward", "do=forward"))
    link = link_of(pages.pop())
    for earlier in reversed(pages):
        link = link_of(press(client, link, "do=back"))
        assert link == link_of(earlier)


def test_a_refused_pile_is_not_numbered_as_if_it_were_in_a_list_of_moves(client):
    page = press(client, seeded_link("piles", kind="reply"), "act=7")
    assert said_among(page, "no_such_pile", "at_move") == ["no_such_pile"]


@pytest.mark.parametrize(
    ("puzzle", "mistake", "right"),
    [
        (("grid", ["side", "1 2 .."]), "act=second", "act=first act=1,2"),
        (("grid", ["side", "2 3 .#. ..."]), "act=first act=2,2", "act=first act=2,1 act=2,3"),
        (("sticks", ["side", "6"]), "act=first act=1:1", "act=first act=1:2 do=reveal"),
        (("sticks", ["side", "4"]), "act=first", "act=second do=reveal"),
    ],
)
def test_a_mistake_counts_though_the_puzzle_is_left_before_it_has_been_lost(
    client, puzzle, mistake, right
):
    link = set_link(*puzzle)
    slipped = press(client, link, *mistake.split())
    assert results(press(client, link_of(slipped), "do=next", "do=back", *right.split())) == "n"
    assert results(press(client, link, *right.split())) in ("y", "s")


def test_the_tally_does_not_give_a_wrong_side_away(client):
    link = set_link("sticks", ["side", "9"])
    for side in ("first", "second"):
        assert re.search(r'<p id="progress"[^>]* hidden\s', press(client, link, f"act={side}").text)


@pytest.mark.parametrize(
    ("link", "has_own_rules"),
    [
        ("/sticks/practice?take=7,9&kind=side", False),
        ("/sticks/practice?take=7,9&kind=moves&level=3", False),
        ("/sticks/practice?take=50&kind=side", True),
        ("/sticks/practice?take=20,21&kind=colour", True),
        ("/piles/practice?turns=7&kind=within", True),
        ("/grid/practice?piece=rook&misere=1", False),
    ],
)
def test_a_puzzle_is_under_the_chosen_rules_or_says_that_it_is_not(client, link, has_own_rules):
    assert ('id="own-rules"' in press(client, link).text) == has_own_rules


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("take", ["7,9", "12", "12-30"])
def test_large_takes_are_kept_and_either_side_can_win(take, level):
    game = catalogue.game("sticks")
    recipe = {"level": level, "kind": "side", "take": take, "split": False, "misere": False}
    puzzles = sets.draw_set(game, recipe, 20, Random(0))
    assert {game.write(each.position).settings["take"] for each in puzzles} == {take}
    assert all(each.kind.is_sound(each) for each in puzzles)
    assert 5 <= sum(each.games[0].winner(0) == "First" for each in puzzles) <= 15


@pytest.mark.parametrize(
    ("code", "fingerprint"),
    [("1XHVMDG0-1CJKZ", "886EA57A"), ("1D5DG0-1CPR1", "BA09FE65"), ("14RAXG0-18HCP", "38878334")],
)
def test_a_sheet_printed_when_large_takes_were_replaced_still_finds_its_key(code, fingerprint):
    assert sets.fingerprint(codes.find_set(code).puzzles) == fingerprint


@pytest.mark.parametrize(
    ("name", "stored"),
    [("grid", "34FF1157"), ("piles", "B9A1305D"), ("letters", "5B619240"), ("sticks", "5C6D8D6B")],
)
def test_a_puzzle_keeps_the_name_that_browsers_have_stored(client, name, stored):
    assert f'data-puzzle="{stored}"' in press(client, seeded_link(name)).text
