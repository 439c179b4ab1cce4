"""What an activity needs, with no screen."""

from random import Random

from tutor.activity.background import Background
from tutor.activity.context import Context
from tutor.activity.settings import Settings
from tutor.course.catalog import built_in_course
from tutor.storage.profiles import Profiles


def context_in(database):
    store, background = Profiles(database).last_used(), Background(lambda _action, _seconds: None)
    return Context(built_in_course(), store, Settings(store), background, Random(0))
