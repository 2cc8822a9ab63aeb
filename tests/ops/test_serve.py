import gzip
import re
import signal
from uuid import uuid4

import pytest

from accounts.models import User
from tests.support.http import connect, fetch
from tests.support.redis_server import free_port
from tests.support.site import Site


def add_administrator():
    User.objects.create_superuser("wirt")


def refusal(site, *arguments):
    """The one line with which a command refuses to start."""
    result = site.manage(*arguments)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


def test_by_default_only_this_machine_is_served(site):
    assert site.output.startswith(f"Stammtisch is running at {site.url}/\nOnly this machine")
    assert fetch(site).status == 200


def test_static_files_are_hashed_compressed_and_cached_for_good(site):
    path = re.search(r"/static/\S+\.[0-9a-f]{12}\.css", fetch(site).content.decode())[0]

    response = fetch(site, path, headers={"Accept-Encoding": "gzip"})

    assert gzip.decompress(response.content) == fetch(site, path).content
    assert "immutable" in response.headers["Cache-Control"]


def test_a_site_stops_cleanly_and_offers_its_link_until_there_is_an_administrator(new_site):
    site = new_site(empty=True).start()
    link = re.search(rf"administrator at {site.url}(\S+)", site.output)[1]
    assert fetch(site, link).status == 200
    key = (site.data / "secret_key").read_text()
    site.call(add_administrator)

    for number in (signal.SIGINT, signal.SIGTERM):
        with connect(site) as connection:
            connection.request("GET", f"/live/{uuid4()}")
            stream = connection.getresponse()
            assert stream.status == 200
            assert site.stop(number) == 0
            stream.read()  # Raises if the stream was cut off rather than ended.
        assert site.output.endswith("Press Ctrl-C to stop.\n")
        site.start()

    assert "administrator" not in site.output
    assert (site.data / "secret_key").read_text() == key


def test_a_port_in_use_is_named(site, tmp_path):
    line = refusal(Site(tmp_path, {}), "serve", "--port", str(site.port))

    assert f"Port {site.port} is in use" in line


def test_an_impossible_port_is_named(tmp_path):
    assert "port 70000" in refusal(Site(tmp_path, {}), "serve", "--port", "70000")


def test_a_data_folder_that_cannot_be_written_is_named(tmp_path):
    site = Site(tmp_path, {})
    site.data.write_text("A file stands in the folder's way.")

    assert f"Cannot write to the data folder {site.data}" in refusal(site, "serve", "--port", "0")


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    site = Site(tmp_path, {"DATABASE_URL": ""})
    site.data.mkdir()
    database = site.data / "stammtisch.sqlite3"
    database.write_text("This is no database.")

    assert f"Cannot open the database {database}" in refusal(site, "serve", "--port", "0")
    assert database.read_text() == "This is no database."


def test_an_unreachable_database_is_named_without_its_password(tmp_path):
    url = f"postgres://club:hunter2@127.0.0.1:{free_port()}/club"

    line = refusal(Site(tmp_path, {"DATABASE_URL": url}), "serve", "--port", "0")

    assert "Cannot open the database in DATABASE_URL" in line
    assert "hunter2" not in line


def test_a_second_server_on_one_sqlite_folder_is_refused_until_the_first_dies(new_site):
    site = new_site(DATABASE_URL="", REDIS_URL="").start()

    assert "Another server is using" in refusal(site, "serve", "--port", "0")
    site.kill()
    assert fetch(site.start()).status == 200


def test_a_faulty_tile_set_stops_the_server_before_it_starts(tmp_path):
    tiles = tmp_path / "tiles.json"

    result = Site(tmp_path, {"STAMMTISCH_ZAXO_TILES": str(tiles)}).manage("serve", "--port", "0")

    assert result.returncode == 1
    assert str(tiles) in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("command", ["worker", "beat", "serve --web-only"])
def test_separate_processes_need_redis(tmp_path, command):
    assert "needs REDIS_URL" in refusal(Site(tmp_path, {"REDIS_URL": ""}), *command.split())
