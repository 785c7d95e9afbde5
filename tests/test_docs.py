"""The docs' code runs, their links lead somewhere, and they leave out nothing of `pathing`."""

import inspect
import re
from urllib.parse import unquote

import pytest
from PIL import Image

import pathing
from tests.programs import ROOT, run_program

PAGES = [
    *(ROOT / folder / "README.md" for folder in (".", "pathing", "examples")),
    *sorted((ROOT / "docs").glob("*.md")),
]
SHEETS = {"knight.png": (128, 192), "archer.png": (576, 512)}  # the reader's own, in the docs
FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def read(page):
    return page.read_text("utf-8")


def program(text):
    """A page's Python, with every other line blank, so that a traceback gives the page's lines."""
    lines = []
    for block in FENCE.finditer(text):
        if block[2] == "python":
            lines += [""] * (text.count("\n", 0, block.start(3)) - len(lines))
            lines += [line.removeprefix(block[1]) for line in block[3].splitlines()]
    return "\n".join(lines)


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda p: p.relative_to(ROOT).as_posix())


@each([page for page in PAGES if program(read(page)) and page.name != "tutorial.md"])
def test_a_pages_code_runs(page, tmp_path):
    """The tutorial's steps are in test_tutorial.py."""
    script = tmp_path / f"{page.stem}_page.py"
    script.write_text(program(read(page)), "utf-8")
    for name, size in SHEETS.items():
        Image.new("RGBA", size, "red").save(tmp_path / name)
    (folder := tmp_path / "empty").mkdir()
    run_program(script, folder=folder)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", read(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each(PAGES)
def test_a_pages_links_and_pictures_exist(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", read(page)))
    broken = []
    for link in re.findall(r'(?:\]\(|src="|href=")([^\s)"]+)', prose):
        if not re.match(r"\w+:", link):
            file, _, anchor = unquote(link).partition("#")
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(link)
    assert not broken


def parameters(function):
    return {name for name in inspect.signature(function).parameters if name != "self"}


def public_words(name):
    """A public name, with its members and all their parameters."""
    value, words = getattr(pathing, name), {name}
    if inspect.isfunction(value):
        words |= parameters(value)
    elif inspect.isclass(value):
        ours = [base for base in value.__mro__ if base.__module__.startswith("pathing")]
        for base in ours:
            words |= set(inspect.get_annotations(base))
            # Users never make these themselves.
            made = ["__init__"] if name not in ("Agent", "Path", "Signal") else []
            for member in vars(base):
                if not member.startswith("_") or member in made:
                    words.add(member)
                    if inspect.isroutine(found := getattr(value, member)) and name != "Status":
                        words |= parameters(found)
    if name == "Agent":
        agent = pathing.PathService(pathing.Grid([[1]])).add_agent((0.5, 0.5))
        words |= set(dir(agent))
    return {word for word in words if not word.startswith("_")}


@pytest.mark.parametrize("name", pathing.__all__)
def test_the_reference_covers_a_public_name_in_its_own_section(name):
    page = ROOT / "docs" / ("godot.md" if name == "AStarGrid2D" else "pathing-reference.md")
    missing = [public_words(name)]
    for section in read(page).split("\n## "):
        code = " ".join(re.findall(r"`([^`\n]+)`", FENCE.sub("", section)))
        words = set(re.findall(r"\w+", code))
        if name in words:
            missing.append(missing[0] - words)
    assert not min(missing, key=len)
