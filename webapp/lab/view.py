"""The lab page."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from solver.core.game import Game
from solver.core.messages import Words, _, pgettext
from solver.core.options import Settings
from solver.core.record import Record
from solver.games import catalogue
from solver.lab import FUNCTIONS
from solver.lab.evidence import Evidence, Lab
from solver.lab.rule_box import RuleBox
from solver.lab.trial import Subject, TrialResult
from webapp.pictures import Controls
from webapp.shell import links
from webapp.shell.frame import Frame, link_to, loose_link, topic_frame
from webapp.shell.lettered_choices import LetteredChoice, lettered
from webapp.shell.links import GameLink
from webapp.shell.picture import picture
from webapp.shell.state import DISPLAY, DRAFT, PRACTICE_LEFT


@dataclass(frozen=True)
class LabView:
    frame: Frame
    view: Settings
    picture: Markup
    subject: Subject
    evidence: Evidence
    functions: Mapping[str, Words]
    hands: list[LetteredChoice]
    draft: RuleBox
    # The code that was tested, if any was.
    rule: str
    finding: TrialResult | None
    play_link: str = ""
    explain_link: str = ""


def lab_view(
    game: Game[Any],
    lab: Lab,
    link: str,
    view: Settings,
    draft: RuleBox,
    rule: str,
    finding: TrialResult | None,
) -> LabView:
    data, topic, presenter = lab.evidence, lab.subject, catalogue.teaching(game.name).presenter
    view = {**view, DRAFT.name: draft.kept}
    onward = links.write_settings((*DISPLAY, PRACTICE_LEFT, DRAFT), view)
    rules = links.write_settings(game.options_in("rules"), view)
    ways = {"explain_link": loose_link("explain", game.name, rules | onward)}
    if finding and (case := finding.counterexample) and case.record:
        position = case.record.position
        # A typed move is drawn as a preview, which shows where the rule's answer leads.
        typed = case.refutation[:1] if presenter.entry_label(position) else ()
        shown = Record.replay(game, position, typed)
        figure = presenter.figure(shown, lab.marks, analysed=True)
        fields = GameLink.of(case.record).fields() | onward
        ways = {f"{page}_link": link_to(page, game.name, fields) for page in ("play", "explain")}
    else:
        figure = data.figure(view, view["hint"])
    hands = lettered(topic.choices(view))
    holds = finding is not None and finding.holds
    note = pgettext("of a rule", "holds so far") if holds else pgettext("of a rule", "falls")
    return LabView(
        topic_frame(_("Lab"), "lab", game, link, view),
        view,
        picture(figure, Controls(projected=view["present"])),
        topic,
        data,
        FUNCTIONS,
        [
            replace(hand, note=note, is_good=holds) if finding and hand.action == rule else hand
            for hand in hands
        ],
        draft,
        rule,
        finding,
        **ways,
    )
