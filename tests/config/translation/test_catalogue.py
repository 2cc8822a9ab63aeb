"""The German catalogue, held against the sentences that are in the source now."""

import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import polib
import pytest

ROOT = Path(__file__).resolve().parents[3]
PO = Path("config/locale/de/LC_MESSAGES/django.po")
SOURCES = ["accounts", "config", "core", "games", "leagues", "ops", "templates"]
MARKUP = re.compile(r"%(?:\(\w+\))?[sd%]|\{\w*\}|</?\w[^>]*>")


def key(entry):
    return entry.msgctxt or "", entry.msgid, entry.msgid_plural


def pairs(entry):
    """Each English form with its German one."""
    if entry.msgid_plural:
        return zip([entry.msgid, entry.msgid_plural], entry.msgstr_plural.values(), strict=True)
    return [(entry.msgid, entry.msgstr)]


@pytest.fixture(scope="module")
def catalogue():
    return polib.pofile(ROOT / PO)


@pytest.mark.skipif(not shutil.which("xgettext"), reason="needs GNU gettext: put xgettext on PATH")
def test_the_catalogue_has_exactly_the_sentences_of_the_source(catalogue, tmp_path):
    for name in SOURCES:
        shutil.copytree(
            ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("*.pyc", "*.po")
        )
    # The copy's own settings are the ones imported, so the copy's catalogue is the one written.
    subprocess.run(
        [sys.executable, "-m", "django", "makemessages", "--settings", "config.settings"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path)},
        check=True,
    )
    source = set(map(key, polib.pofile(tmp_path / PO)))
    listed = set(map(key, catalogue))

    assert sorted(source - listed) == [], "new sentences: run manage.py makemessages"
    assert sorted(listed - source) == [], "obsolete sentences: run manage.py makemessages"


def test_every_sentence_is_translated_and_none_is_fuzzy_or_obsolete(catalogue):
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []


def test_translations_keep_their_placeholders_and_tags(catalogue):
    def fits(entry, english, german):
        found = Counter(MARKUP.findall(german))
        # A singular may spell out the number that its plural prints, or the other way round.
        return any(
            found == Counter(MARKUP.findall(form))
            for form in [english, entry.msgid_plural or english]
        )

    wrong = [
        german
        for entry in catalogue.translated_entries()
        for english, german in pairs(entry)
        if not fits(entry, english, german)
    ]

    assert wrong == []


def test_the_compiled_catalogue_says_the_same(catalogue):
    compiled = polib.mofile(str((ROOT / PO).with_suffix(".mo")))

    def texts(entries):
        return {(entry.msgctxt or "", *pair) for entry in entries for pair in pairs(entry)}

    assert texts(compiled) == texts(catalogue.translated_entries()), "run manage.py compilemessages"
    assert compiled.metadata["Plural-Forms"] == catalogue.metadata["Plural-Forms"]
