"""Lists from forms, polls, messengers and club software."""

import pytest

from leagues.rosters.choices import read_table
from leagues.rosters.reading import table_of

EVA, MAX = ("Eva Lang", "eva@example.org"), ("Max Öhler", "max@example.org")
NAMES = [("Eva Lang", ""), ("Max Öhler", "")]


def read(text, **choices):
    return read_table(table_of(text.encode(), "utf-8"), choices)


def people(reading):
    return [(each.name, each.email) for each in reading.people if not each.fault]


def causes(reading):
    return {each.row: str(each.fault) for each in reading.people if each.fault}


def filled(headings, pattern):
    rows = (
        pattern.format(name=name, first=name.split()[0], last=name.split()[1], email=email)
        for name, email in (EVA, MAX)
    )
    return "\n".join([headings, *rows])


@pytest.mark.parametrize(
    ("headings", "pattern"),
    [
        ("mitglied_name;mitglied_vorname;mitglied_email", "{last};{first};{email}"),
        (
            "konto_name;konto_vorname;mitglied_name;mitglied_vorname;mail",
            "B;A;{last};{first};{email}",
        ),
        ("MemberFirstName,MemberLastName,MemberEmail", "{first},{last},{email}"),
        ("Name,Parent first name,Parent last name,Email", "{name},Ida,Alt,{email}"),
        ("Zeitstempel,Lieblingsspiel,Wie heißt du?,Deine E-Mail", "1.2.27,Zaxo Pur,{name},{email}"),
        ("Team name,What's your full name? *,Your e-mail", "Red Owls,{name},{email}"),
        ("Bitte gib deinen Namen an,Wie lautet Ihre E-Mail-Adresse?", "{name},{email}"),
        ("Nachname des Teilnehmers;Vorname des Teilnehmers;Mail", "{last};{first};{email}"),
        ("Id;E-Mail;Name;Dein Name;Deine E-Mail-Adresse", "1;anonym;;{name};{email}"),
        ("Email,Name,First name,Last name,Email2", "anonymous,,{first},{last},{email}"),
    ],
)
def test_headings_may_be_questions_or_say_whose_they_are(headings, pattern):
    reading = read(filled(headings, pattern))

    assert people(reading) == [EVA, MAX]
    assert not reading.layout.guessed


@pytest.mark.parametrize(
    ("headings", "pattern", "guessed"),
    [
        ("adr.name;adr.vorname;adr.email", "{last};{first};{email}", "name"),
        ("Email,When?,Who is playing?", "{email},Friday Night,{name}", "name"),
        ("Email,How?,Who is playing?", "{email},Only online,{name}", "name"),
        ("Email,Which group?,Who is playing?", "{email},Red Owls,{name}", "name"),
        ("Mail;Gruppe;Name auf der Urkunde", "{email};{last} Team;{name}", "name"),
        ("Name,Name2,Email", ",{name},{email}", ""),
        ("Name,Your name,Email", "{name},{first},{email}", "name"),
        ("Email,Name,Alias,Reach you at", "anonymous,,{name},{email}", "name email"),
        ("Timestamp,Alias,Reach you at", "2027-02-01 18:00,{name},{email}", "name email"),
        ("Nom complet;Courriel", "{name};{email}", "name email"),
        ("", "3;{name};ja;{email}", "name email"),
    ],
)
def test_a_column_that_no_heading_settles_is_a_guess(headings, pattern, guessed):
    reading = read(filled(headings, pattern))

    assert people(reading) == [EVA, MAX]
    assert reading.layout.guessed == set(guessed.split())
    assert not reading.layout.doubt


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Sommerfest;;\nvon;Mo. 3. Mai;Di. 4. Mai\nEva Lang;ja;nein\nMax Öhler;nein;ja", [1, 2]),
        (",2027-05-03,2027-05-04\n,19:00,19:00\nEva Lang,Yes,No\nMax Öhler,Ifneedbe,No", [1, 2]),
        ("Poll\nDay,Mon 3,Tue 4\nEva Lang,,\nMax Öhler,OK,\nCount,1,0", [1, 2, 5]),
        ("Spiel,Zaxo,Chaos\nEva Lang,✓,\nMax Öhler,,✓", [1]),
        ("Name;3.5.2027\nab;19 Uhr\nEva Lang;x\nMax Öhler;x", [2]),
        ("Eva Lang;kommt später\nMax Öhler;ja", []),
        ("Chess club list\nEva Lang\nMax Öhler\nWarteliste\nWaiting list\nTotal 2", [1, 4, 5, 6]),
        ("Wer spielt mit?\nEva Lang\nMax Öhler", [1]),
    ],
)
def test_the_rows_around_the_people_each_get_a_note(text, left_out):
    reading = read(text)

    assert people(reading) == NAMES
    assert list(causes(reading)) == left_out


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Vorname;Nachname\nEva;Summe", "Eva Summe"),
        ("Name;Vorname\nList;Eva", "Eva List"),
        ("Name\nEva List", "Eva List"),
        ("Max Öhler\nEva Roster", "Eva Roster"),
        ("Max Öhler\nListe, Eva", "Liste, Eva"),
        ("Max Öhler\nEva Calliste", "Eva Calliste"),
        ("Max Öhler\nEva Sonntag", "Eva Sonntag"),
    ],
)
def test_a_surname_may_be_a_common_word(text, name):
    assert people(read(text))[-1] == (name, "")


@pytest.mark.parametrize(
    "text",
    [
        "\u2068Eva Lang\u2069\n\u200fMax Öhler\u200e",
        "@\u2068Eva Lang\u2069\n~\u202fMax Öhler",
        '\u200eName;Ort\n\u202a"Eva Lang"\u202c;Ulm\nMax \u061cÖhler\u200d;Ulm',
    ],
)
def test_a_messengers_marks_are_no_part_of_a_name(text):
    assert people(read(text)) == NAMES


def test_a_joiner_within_a_name_stays():
    name = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"

    assert people(read(name)) == [(name, "")]


@pytest.mark.parametrize("row", ["M?ller,", "?hler,", "Eva Wei?,", "Eva,k?the@example.org"])
def test_a_question_mark_at_a_letter_is_a_lost_one(row):
    assert "was lost" in causes(read(f"Name,Mail\n{row}"))[2]


LIST = "Vorname;Name;Alias;Mail;Arbeit\nEva;Lang;Evi <e@example.org>;eva@example.org;el@example.org"


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ({}, [EVA]),
        ({"name": 1, "surname": 0}, [("Lang Eva", EVA[1])]),
        ({"surname": None, "email": 4}, [("Eva", "el@example.org")]),
        ({"name": 1}, [("Lang", EVA[1])]),
        ({"name": 2, "surname": None, "email": None}, [("Evi", "")]),
        ({"headings": None, "name": 0, "surname": 1, "email": 3}, [("Vorname Name", ""), EVA]),
        ({"name": 99, "surname": None}, []),
    ],
)
def test_a_choice_overrules_the_guess(choices, expected):
    assert people(read(LIST, **choices)) == expected


def test_any_row_can_be_chosen_as_the_headings():
    reading = read("Jäsenet\nNimi\nEva Lang\nMax Öhler", headings=1)

    assert people(reading) == NAMES
    assert causes(reading) == {1: "It stands above the headings."}
