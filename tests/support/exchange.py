"""A profile taken in from its file, with no screen."""

from tutor.storage.exchange import read_profile, take_profile


def import_profile(database, content):
    return take_profile(database, read_profile(content)).profile
