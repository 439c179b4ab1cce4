[app]
title = Aprende Rummy
package.name = rummy
package.domain = org.aprenderummy
version.filename = %(source.dir)s/tutor/__init__.py
version.regex = __version__ = "(.+)"
# scripts/build-apk replaces this with a code that rises.
android.numeric_version = 1

# This folder links to tutor/, lessons/, locales/ and assets/.
source.dir = .
source.include_exts = py,toml,po,png,ttf,wav,txt,json
source.exclude_dirs = bin,desktop,android
icon.filename = %(source.dir)s/assets/images/icon.png
presplash.filename = %(source.dir)s/assets/images/icon.png
android.presplash_color = #17565A

# Python and Kivy are the versions of python-for-android's own recipes, which carry its patches.
requirements = python3==3.14.2,hostpython3==3.14.2,sqlite3,kivy==2.3.1,filetype==1.2.0,babel==2.19.0,platformdirs==4.16.0,filelock==4.7.0,tomlkit==0.15.3,charset_normalizer==2.1.1
p4a.branch = v2026.05.09

orientation = landscape,portrait,landscape-reverse,portrait-reverse
android.manifest.orientation = fullUser
fullscreen = 1
android.api = 36
android.minapi = 24
android.ndk = 28c
android.archs = arm64-v8a, armeabi-v7a
android.accept_sdk_license = True
android.allow_backup = True
android.backup_rules = android/backup_rules.xml
# From Android 11, an app sees the speech engines only if it declares that it looks for them.
android.extra_manifest_xml = android/queries.xml
# From API 36, Back reaches SDL as a key only if the app opts out of predictive Back.
android.extra_manifest_application_arguments = android/back_as_a_key.txt
android.blacklist_src = android/left_out.txt
android.whitelist_src = android/kept.txt
android.release_artifact = apk

[buildozer]
log_level = 2
warn_on_root = 0
