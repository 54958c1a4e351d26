"""Checks that the manual's links lead somewhere, and that the README lists every page."""

import re
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    seen = Counter()
    for heading in re.findall(r"(?m)^#+ (.*)$", prose(page)):
        anchor = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
        yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
        seen[anchor] += 1


def links(page):
    for link in re.findall(r"\]\(([^)\s]+)\)", prose(page)):
        name, _, anchor = link.partition("#")
        yield link, (page.parent / name).resolve() if name else page, anchor


def faults():
    readme, pages = ROOT / "README.md", sorted(ROOT.glob("docs/*.md"))
    for page in [readme, *pages]:
        for link, target, anchor in links(page):
            if not target.exists() or (anchor and anchor not in anchors(target)):
                yield f"{page.relative_to(ROOT)}: {link} leads nowhere"
    listed = {target for _, target, _ in links(readme)}
    for page in pages:
        if page not in listed:
            yield f"README.md: {page.relative_to(ROOT)} is not listed"


sys.exit("\n".join(faults()) or 0)
