from base64 import b64encode

from django.core.management import call_command

from leagues.services.rosters import begin_import
from ops.backups import archive
from tests.ops.backups.sites import command, restore
from tests.support.leagues import make_club


def test_the_file_of_a_preview_survives_a_backup(transactional_db, new_site, tmp_path):
    data = "Jörg Süß".encode("cp850")
    begin_import(club=make_club(), data=data)
    call_command("backup", tmp_path / "club.gz")

    restore(site := new_site(), tmp_path / "club.gz")

    command(site, "backup", tmp_path / "again.gz")
    assert b64encode(data).decode() in str(list(archive.read_body(tmp_path / "again.gz")))
