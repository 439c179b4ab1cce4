"""In place of the one compiled module of python-for-android's `android` package."""

from jnius import autoclass

api_version = autoclass("android.os.Build$VERSION").SDK_INT
python_act = autoclass("org.kivy.android.PythonActivity")
mActivity = python_act.mActivity


def remove_presplash():
    mActivity.removeLoadingScreen()


def get_keyboard_height():
    return 0
