"""Holds the manifest, and every Java name that we use, against the real thing.

    python -m tests.android.conformance STAGED DECLARATIONS

What the app names must be in the stand-ins, and all that is public in those must be in Android's
API or python-for-android's Java, with the same parameters and the same value.
"""

import ast
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import pythonforandroid

from tutor import __version__

ANDROID = "{http://schemas.android.com/apk/res/android}"
PLATFORM = Path("tutor/ui/platform")
_IMPORTED_FROM_API = {"android_insets.py": 35}
_NUMBERS = re.compile(r"\b(byte|short|int|long|float|double)\b")


class Member(NamedTuple):
    owner: str
    name: str
    is_static: bool
    parameters: tuple[str, ...] | None  # None for a field
    gives: str  # its type, or a constant's value


def comparable(java_type):
    """As the declarations have it: they tell no two kinds of number or text apart."""
    name = re.sub(r"androidNative\.Array<(.*)>", r"\1[]", java_type.strip())
    name = re.sub(r"<.*>", "", name).replace("$", ".")
    name = re.sub(r"java\.lang\.(String|CharSequence)\b|\bchar\b", "string", name)
    return _NUMBERS.sub("number", name)


def parameters_in(text):
    return [each for each in re.sub(r"<[^<>]*,[^<>]*>", "", text).split(",") if each.strip()]


def stand_ins(classes):
    files = [str(file) for file in classes.rglob("*.class") if not re.search(r"\$\d", file.name)]
    listing = subprocess.check_output(["javap", "-public", "-constants", *files], text=True)
    for owner, body in re.findall(
        r"public [^\n]*(?:class|interface) (\S+).*?\n(.*?)}", listing, re.S
    ):
        for line in body.splitlines():
            declared, _, value = line.strip().removesuffix(";").partition(" = ")
            head, is_method, rest = declared.partition("(")
            *_modifiers, kind, name = head.split()
            types = tuple(map(comparable, parameters_in(rest.partition(")")[0])))
            if name == owner and not types:
                continue  # javac's own
            name, kind = ("constructor", "") if name == owner else (name, comparable(kind))
            gives = value or kind
            yield Member(
                comparable(owner), name, " static " in head, types if is_method else None, gives
            )


def androids_api(declarations):
    """Each member, with the level that brought it."""
    levels, nesting, since = {}, [], 1
    class_level = 1
    for line in declarations.read_text("utf-8").replace(" | null", "").splitlines():
        depth = len(line) - len(line.lstrip("\t"))
        if found := re.search(r"@since (\d+)", line):
            since = int(found[1])
        elif found := re.match(r"\s*(?:declare|export) (?:abstract )?(?:module|class) (\w+)", line):
            nesting[depth:] = [found[1]]
            class_level, since = since, 1
        elif found := re.match(r"\s*public (static )?(\w+)(?:\((.*)\))?(?:: (.*))?;", line):
            static, name, given, gives = found.groups()
            types = [comparable(each.partition(":")[2]) for each in parameters_in(given or "")]
            gives = gives or ""
            member = Member(
                ".".join(nesting[:depth]),
                name,
                bool(static),
                None if given is None else tuple(types),
                gives if gives.startswith('"') else comparable(gives),
            )
            levels[member], since = max(since, class_level), 1
    return levels


def is_in_p4a(member):
    *package, name = member.owner.removesuffix(".ActivityResultListener").split(".")
    bootstraps = Path(pythonforandroid.__file__).parent / "bootstraps"
    sources = (bootstraps / each / "build/src/main/java" for each in ("sdl2", "common"))
    paths = (folder.joinpath(*package, f"{name}.java") for folder in sources)
    java = "".join(path.read_text("utf-8") for path in paths if path.exists())
    pattern = rf"^ +(?:public )?(static )?(\w+) {member.name}(?:\((.*?)\)| =)"
    for static, gives, given in re.findall(pattern, java, re.MULTILINE):
        theirs = [gives, *(each.split()[0] for each in parameters_in(given))]
        ours = [each.rpartition(".")[2] for each in (member.gives, *(member.parameters or ()))]
        if bool(static) == member.is_static and [*map(comparable, theirs)] == ours:
            return True
    return False


def java_names(module):
    """The classes that it loads; and its attributes and methods that are spelled as Java's are."""
    text = module.read_text("utf-8")
    classes = {
        comparable(name.replace("/", ".")) for name in re.findall(r'"(android[./][^"]+)"', text)
    }
    nodes = list(ast.walk(ast.parse(text)))
    names = [node.attr for node in nodes if isinstance(node, ast.Attribute)]
    names += [node.name for node in nodes if isinstance(node, ast.FunctionDef)]
    is_ours = re.compile(r"[a-z_\d]+|PRIMARY")
    return classes, {name for name in names if not is_ours.fullmatch(name)}


def check_java(staged, api, oldest):
    members = [each for each in stand_ins(staged / "classes") if each.owner[:7] != "device."]
    invented = [each for each in members if each not in api and not is_in_p4a(each)]
    assert not invented, f"neither Android nor python-for-android has {invented}"
    levels = defaultdict(list)
    for member in members:
        levels[member.name].append(api.get(member, 1))
    for module in PLATFORM.glob("android_*.py"):
        classes, names = java_names(module)
        unknown = (classes - {member.owner for member in members}) | (names - levels.keys())
        assert not unknown, f"{module.name} names {unknown}, which no stand-in has"
        floor = _IMPORTED_FROM_API.get(module.name, oldest)
        too_new = [name for name in names if max(levels[name]) > floor]
        assert not too_new, f"{module.name} runs on API {floor}, which lacks {too_new}"
    return len(members)


def check_manifest(manifest, api):
    sdk, application = manifest.find("uses-sdk"), manifest.find("application")
    assert sdk.get(f"{ANDROID}targetSdkVersion") == "36"
    assert manifest.get(f"{ANDROID}versionName") == __version__
    assert manifest.get(f"{ANDROID}versionCode") == "106", "the script's code did not arrive"
    assert manifest.findall("uses-permission") == []
    assert application.get(f"{ANDROID}enableOnBackInvokedCallback") == "false"
    assert "TTS_SERVICE" in manifest.find("queries/intent/action").get(f"{ANDROID}name")
    known = {f"{ANDROID}{member.name}" for member in api if member.owner == "android.R.attr"}
    assert {name for element in manifest.iter() for name in element.attrib} <= known


if __name__ == "__main__":
    staged, api = Path(sys.argv[1]), androids_api(Path(sys.argv[2]))
    manifest = ElementTree.parse(staged / "AndroidManifest.xml").getroot()
    count = check_java(staged, api, int(manifest.find("uses-sdk").get(f"{ANDROID}minSdkVersion")))
    check_manifest(manifest, api)
    print(f"The manifest is as it should be, and the stand-ins' {count} Java members are real.")
