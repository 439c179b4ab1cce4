"""Does the steps of an APK's build that need no Android SDK, with the build's own code.

    python scripts/stage_android.py FOLDER PYTHON

Buildozer copies what its spec selects to FOLDER/app. python-for-android resolves and installs the
requirements for each architecture, with PYTHON as its host; those of the first, less the files
that the APK leaves out, end in FOLDER/site-packages.
FOLDER/AndroidManifest.xml is the manifest, and FOLDER/kivy-version and pyjnius-version name the
versions that the APK would have.
"""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import sh
from buildozer import Buildozer
from buildozer.targets.android import TargetAndroid
from jinja2 import Template
from pythonforandroid import build
from pythonforandroid.bootstrap import Bootstrap
from pythonforandroid.graph import get_recipe_order_and_bootstrap
from pythonforandroid.recipe import CythonRecipe, Recipe

os.environ["P4A_BUILD_IS_RUNNING_UNITTESTS"] = "1"  # or importing it looks for a finished build
from pythonforandroid.bootstraps.common.build import build as packing

PACKAGING = Path(__file__).resolve().parents[1] / "packaging"


def copy_app(folder):
    os.environ["BUILDOZER_LOG_LEVEL"] = "0"
    buildozer = Buildozer("buildozer.spec")
    buildozer.targetname = "android"
    buildozer.config.set("buildozer", "build_dir", str(folder / "buildozer"))
    buildozer._copy_application_sources()
    shutil.copytree(buildozer.app_dir, folder / "app")
    return buildozer


def install_requirements(spec, versions, folder, python):
    os.environ.update({f"VERSION_{name}": version for name, version in versions.items() if version})
    context = build.Context()
    context.setup_dirs(str(folder / "p4a"))
    context.ensure_dirs()
    context.set_archs(spec.getlist("app", "android.archs"))
    context.ndk_api, context.hostpython = spec.getint("app", "android.minapi"), python
    context.with_debug_symbols = True  # stripping needs the NDK
    context.recipe_build_order, modules, context.bootstrap = get_recipe_order_and_bootstrap(
        context, list(versions), Bootstrap.get_bootstrap("sdl2", context)
    )
    context.bootstrap.distribution = SimpleNamespace(name="staged")
    context.python_recipe = Recipe.get_recipe("python3", context)
    subprocess.run([python, "-m", "venv", folder / "host"], check=True)
    host_pip = sh.Command(folder / "host" / "bin" / "pip")
    host_pip("install", "--upgrade", "pip")  # an older Python brings one that cannot resolve
    with (
        patch.object(build, "warning", wraps=build.warning) as warning,
        patch.object(CythonRecipe, "get_recipe_env", return_value={}),  # the NDK's compilers
        patch.object(
            type(Recipe.get_recipe("hostpython3", context)),
            "pip",
            host_pip,
        ),
    ):
        for architecture in context.archs:
            build.run_pymodules_install(context, architecture, modules, ignore_setup_py=True)
    # It only warns when resolving fails, and goes on without what the requirements require.
    if any("resolution failed" in call.args[0] for call in warning.call_args_list):
        sys.exit("python-for-android could not resolve the requirements")
    return context


def leave_files_out(spec, site_packages):
    packing.BLACKLIST_PATTERNS += patterns_in(spec.get("app", "android.blacklist_src"))
    packing.WHITELIST_PATTERNS += patterns_in(spec.get("app", "android.whitelist_src"))
    for file in list(packing.listfiles(site_packages)):
        if packing.is_blacklist(file):
            Path(file).unlink()


def patterns_in(name):
    lines = (PACKAGING / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def add_android_package(context, site_packages):
    """Its Python is python-for-android's own. The check brings the module that is compiled."""
    recipe = Recipe.get_recipe("android", context)
    build_dir = Path(recipe.get_build_dir(context.archs[0].arch))
    shutil.copytree(Path(recipe.get_recipe_dir(), "src"), build_dir)
    context.activity_class_name = "org.kivy.android.PythonActivity"
    context.service_class_name = "org.kivy.android.PythonService"
    context.bootstrap.build_dir = str(build_dir)
    recipe.prebuild_arch(context.archs[0])  # writes its config.py
    shutil.copytree(build_dir / "android", site_packages / "android")


def write_manifest(buildozer, folder):
    """From the command that Buildozer would hand to python-for-android."""
    target = TargetAndroid(buildozer)
    target.build_mode = "release"
    with (
        patch.object(target, "_update_libraries_references"),  # these two need a finished build
        patch.object(target, "_generate_whitelist"),
        patch.object(packing, "get_bootstrap_name", return_value="sdl2"),
        patch.object(target, "_p4a", side_effect=InterruptedError) as p4a,
        suppress(InterruptedError),
    ):
        parser = packing.create_argument_parser()
        target.build_package()
    options, _for_other_steps = parser.parse_known_args(*p4a.call_args.args)
    options.permissions = packing.parse_permissions(options.permissions)
    options.add_activity = options.add_activity or []
    options.backup_rules = Path(options.backup_rules).stem
    templates = Path(build.__file__).parent / "bootstraps/_sdl_common/build/templates"
    manifest = Template((templates / "AndroidManifest.tmpl.xml").read_text("utf-8"))
    text = manifest.render(args=options, android_api=target.android_api)
    (folder / "AndroidManifest.xml").write_text(text, "utf-8")


def main(folder, python):
    os.chdir(PACKAGING)
    buildozer = copy_app(folder)
    spec = buildozer.config
    write_manifest(buildozer, folder)
    versions = dict(each.partition("==")[::2] for each in spec.getlist("app", "requirements"))
    context = install_requirements(spec, versions, folder, python)
    site_packages = Path(context.get_site_packages_dir(context.archs[0]))
    add_android_package(context, site_packages)
    leave_files_out(spec, site_packages)
    site_packages.rename(folder / "site-packages")
    (folder / "kivy-version").write_text(versions["kivy"])
    (folder / "pyjnius-version").write_text(Recipe.get_recipe("pyjnius", context).version)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), shutil.which(sys.argv[2]))
