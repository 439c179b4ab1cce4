"""Which activity each place of home is."""

from tutor.activity.context import Activity, Context
from tutor.activity.home.family import FamilyPage
from tutor.activity.home.learn import LearnPage
from tutor.activity.home.play import PlayPage
from tutor.activity.home.practise import PractisePage
from tutor.activity.home.profile import ProfilePage
from tutor.activity.navigation import Section

_PAGES = {
    page.section: page for page in (LearnPage, PractisePage, PlayPage, FamilyPage, ProfilePage)
}


def home(context: Context, section: Section) -> Activity:
    return _PAGES[section](context)
