"""Choosing a person, or a face."""

from tutor.activity.people.choosing import WhoPlays, WhoSits
from tutor.activity.people.own import FaceChoice
from tutor.i18n import _
from tutor.ui.screens.screen import screen_of
from tutor.ui.view.faces import face_grid
from tutor.ui.view.frames import WIDEST_PAGE, page
from tutor.ui.view.layout import Node


@screen_of.register
def who_plays(choice: WhoPlays) -> Node:
    return page(
        _("¿Quién va a jugar?"), choice.controls, face_grid(choice.people), most=WIDEST_PAGE
    )


@screen_of.register
def who_sits(choice: WhoSits) -> Node:
    return page(_("¿Quién se sienta?"), choice.controls, face_grid(choice.people), most=WIDEST_PAGE)


@screen_of.register
def face_choice(choice: FaceChoice) -> Node:
    return page(_("Elige tu dibujo"), choice.controls, face_grid(choice.faces, has_names=False))
