"""The four places, and the profile."""

from tutor.activity.home.family import FamilyPage
from tutor.activity.home.home_page import HomePage, Invitation
from tutor.activity.home.learn import LearnPage
from tutor.activity.home.play import PlayPage
from tutor.activity.home.practise import PractisePage
from tutor.activity.home.profile import ProfilePage
from tutor.activity.match.setup import Invitee
from tutor.i18n import _
from tutor.judge.sight import PlaysSeen
from tutor.ui.screens.screen import screen_of
from tutor.ui.view.buttons import button
from tutor.ui.view.cards import (
    MIDDLING,
    NARROW,
    beside,
    card,
    door_cards,
    grid,
    item_cards,
    note_card,
    titled,
)
from tutor.ui.view.groups import Column
from tutor.ui.view.home import badge, captioned, hero, home_place, line_up
from tutor.ui.view.layout import Node
from tutor.ui.view.nodes import Text, centered
from tutor.ui.view.path import path
from tutor.ui.view.pictures import TEACHER, face, graph, meter
from tutor.ui.view.styles import BODY, HEADING, SNUG, SOFT, STRONG, TIGHT, Bulk


def _place(home: HomePage, *body: Node | None) -> Node:
    warning = home.warning
    return home_place(home.rail, warning and note_card(warning), *body)


def _hero(home: HomePage, invitation: Invitation, picture: Node) -> Node:
    """Its second button reads the place aloud, unless it has one of its own."""
    actions = [*invitation.actions, home.listening()][:2]
    return hero(invitation._replace(actions=actions), picture)


@screen_of.register
def learn(home: LearnPage) -> Node:
    invitation, chapter = home.next_up
    heading = beside(titled(chapter.title, chapter.number), button(home.whole_course, lines=1))
    return _place(
        home,
        _hero(home, invitation, face(TEACHER, Bulk.LARGE)),
        Column([heading, path(chapter.waypoints)]),
        door_cards(home.doors, most=2),
    )


@screen_of.register
def practise(home: PractisePage) -> Node:
    points = home.points
    progress = card(Column([Text(_("Así va tu puntaje"), SOFT), graph(points)], SNUG))
    return _place(
        home,
        _hero(home, home.invitation, badge("puzzle")),
        door_cards(home.doors, most=2),
        progress if len(points) > 1 else None,
    )


@screen_of.register
def play(home: PlayPage) -> Node:
    rivals = [(each.action, _rival(each)) for each in home.rivals]
    return _place(
        home,
        _hero(home, home.invitation, badge("swords")),
        Column([Text(_("O elige a tu rival"), STRONG), line_up(rivals)]),
        door_cards(home.doors, most=2),
    )


def _rival(bot: Invitee) -> Node:
    words = Text(bot.action.label, BODY.bold), Text(bot.level, SOFT)
    return captioned(centered(face(bot.face, Bulk.LARGE)), *words)


@screen_of.register
def family(home: FamilyPage) -> Node:
    return _place(
        home, _hero(home, home.invitation, badge("users")), door_cards(home.doors, most=2)
    )


@screen_of.register
def profile(home: ProfilePage) -> Node:
    figures = [
        card(Column([Text(figure, HEADING), Text(label, SOFT)], TIGHT, 0.5))
        for figure, label in home.story
    ]
    return _place(
        home,
        _hero(home, home.invitation, face(home.own_face, Bulk.LARGE)),
        door_cards(doors) if (doors := home.doors) else None,
        grid(figures, NARROW, len(figures)),
        _plays_seen(seen) if (seen := home.plays_seen) else None,
        item_cards(home.items),
    )


def _plays_seen(tallies: list[tuple[str, PlaysSeen]]) -> Node:
    def bar(name: str, tally: PlaysSeen) -> Node:
        count = _("{part} de {whole}").format(part=tally.seen, whole=tally.in_reach)
        return Column([Text(f"{name}: **{count}**"), meter(tally.seen / tally.in_reach)], TIGHT)

    title = titled(
        _("Las jugadas que viste"), _("De las que tenías a tu alcance en tus últimas partidas")
    )
    return card(Column([title, grid([bar(*each) for each in tallies], MIDDLING)]))
