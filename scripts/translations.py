#!/usr/bin/env python3
"""Brings the German .ts files up to date with the source, or checks that they are complete.

ui/words/translations/PART.sources lists the files and folders whose text goes into PART_de.ts; all other text goes
into table_de.ts. Translate with Qt Linguist or any editor.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "ui" / "words" / "translations"
REST = "table"


def sources_by_part() -> dict[str, list[Path]]:
    left = sorted(path for path in (ROOT / "ui").rglob("*") if path.suffix in (".h", ".cpp"))
    parts = {}
    for listing in sorted(FOLDER.glob("*.sources")):
        claimed = [path for pattern in listing.read_text().split() for path in ROOT.glob(pattern)]
        parts[listing.stem] = [path for path in left if any(path.is_relative_to(one) for one in claimed)]
        left = [path for path in left if path not in parts[listing.stem]]
    return parts | {REST: left}


def update(lupdate: str, sources: list[Path], catalogue: Path) -> None:
    options = ["-silent", "-no-obsolete", "-locations", "none", "-source-language", "en", "-target-language", "de"]
    guesses = ["-disable-heuristic", "similartext", "-disable-heuristic", "sametext"]
    command = [lupdate, *options, *guesses, "-I", str(ROOT), *map(str, sources), "-ts", str(catalogue)]
    # It warns of every type from a header that it was not given, which does no harm.
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(result.stderr)


def faults(catalogue: Path) -> list[str]:
    found = []
    for message in ElementTree.parse(catalogue).iter("message"):
        source = message.findtext("source", "")
        translation = message.find("translation")
        if translation is None or translation.get("type") == "unfinished":
            found.append(f"not translated: {source}")
        elif set(re.findall(r"%\d", source)) != set(re.findall(r"%\d", "".join(translation.itertext()))):
            found.append(f"other placeholders in German: {source}")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help="all, if none is named")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if any text lacks German")
    parser.add_argument("--lupdate", default=shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate")
    arguments = parser.parse_args()
    sources = sources_by_part()
    if unknown := set(arguments.parts) - set(sources):
        parser.error(f"no part {', '.join(unknown)}; choose from {', '.join(sources)}")
    complete = True
    with tempfile.TemporaryDirectory() as scratch:
        for part in arguments.parts or sources:
            catalogue = FOLDER / f"{part}_de.ts"
            if not sources[part]:
                continue
            if arguments.check:
                copy = Path(scratch) / catalogue.name
                catalogue = shutil.copyfile(catalogue, copy) if catalogue.exists() else copy
            update(arguments.lupdate, sources[part], catalogue)
            found = faults(catalogue)
            complete = complete and not found
            print("\n".join(f"{catalogue.name}: {fault}" for fault in found) if arguments.check and found
                  else f"{catalogue.name}: {len(found)} to do")
    return 1 if arguments.check and not complete else 0


if __name__ == "__main__":
    sys.exit(main())
