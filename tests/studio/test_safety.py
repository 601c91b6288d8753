import re
import socket
import threading
import urllib.error
import urllib.request
from io import BytesIO

import pytest

from kitgen.studio import jobs
from kitgen.studio.server import Server
from tests.ballpark import ROOT
from tests.studio.asking import SCRIPT, launched, opener, problems

TEAM = (ROOT / "teams" / "harbor-otters.yaml").read_text(encoding="utf-8")


def test_the_first_line_is_an_address_that_lets_one_browser_in(folder):
    with launched(folder) as address:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?key=[\w-]{32,}", address)
        with opener().open(address) as page:
            assert "key=" not in page.url
            assert b"Detroit at St. Louis" in page.read()
        with pytest.raises(urllib.error.HTTPError) as refusal:
            opener().open(address.partition("?")[0])
        assert refusal.value.code == 403


def test_it_listens_on_loopback_with_a_new_secret_each_launch(folder):
    first, second = Server(folder, 0), Server(folder, 0)
    with first.socket, second.socket:
        assert first.socket.getsockname()[0] == "127.0.0.1"
        assert first.address.partition("key=")[2] != second.address.partition("key=")[2]


def test_a_port_in_use_is_a_plain_error(run, folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("studio", folder, "--no-browser", "--port", taken.getsockname()[1])
    assert result.exit_code == 2
    assert "Another program may have it" in result.output


def test_every_route_but_the_style_needs_the_secret(client):
    stranger = client.application.test_client()
    stranger.set_cookie("kitgen-8642", "a-guess", domain="127.0.0.1")
    rules = [rule for rule in client.application.url_map.iter_rules() if rule.endpoint != "static"]
    assert len(rules) > 10
    for rule in rules:
        address = re.sub(r"<.*?>", "x", rule.rule)
        for method in rule.methods:
            assert stranger.open(f"{address}?key=wrong", method=method).status_code == 403, rule


def test_the_cookie_is_kept_from_scripts_and_other_sites(client):
    cookie = client.get_cookie("kitgen-8642", domain="127.0.0.1")
    assert (cookie.http_only, cookie.same_site) == (True, "Strict")


@pytest.mark.parametrize(
    "header",
    [
        {"Host": "elsewhere.example:8642"},
        {"Host": "127.0.0.1:9999"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:9999"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_another_site_is_refused_even_with_the_cookie(client, header):
    cookie = {"Cookie": f"kitgen-8642={client.get_cookie('kitgen-8642', domain='127.0.0.1').value}"}
    bare = client.application.test_client(use_cookies=False)
    assert bare.get("/printer", headers=cookie).status_code == 200
    assert bare.get("/printer", headers=cookie | header).status_code == 403
    assert bare.post("/printer", headers=cookie | header).status_code == 403


@pytest.mark.parametrize("address", ["/printer", "/no-such-page", "{static}/studio.js"])
def test_every_answer_has_the_content_policy(client, address):
    policy = client.get(address.format(static=client.application.static_url_path)).headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe-inline" not in policy
    assert "unsafe-eval" not in policy


def test_a_browser_may_keep_only_the_scripts_and_styles_of_this_start(client, new_app, folder):
    static = client.application.static_url_path
    assert client.get(f"{static}/studio.js").cache_control.max_age
    assert client.get(f"{static}/no-such-script.js").cache_control.no_store
    assert client.get("/printer").cache_control.no_store
    assert new_app(folder, 8642).static_url_path != static


def test_a_request_reaches_no_file_outside_the_workspace(client, folder, tmp_path):
    (folder / "teams").mkdir(parents=True)
    (folder / "inside.yaml").write_text(TEAM, encoding="utf-8")
    outside = tmp_path / "outside.yaml"
    outside.write_text(TEAM, encoding="utf-8")
    (folder / "teams" / "link.yaml").symlink_to(outside)
    assert b"Harbor Otters" in client.get("/print/preview?away=my:inside.yaml").data
    for name in ("my:../outside.yaml", f"my:{outside}", "my:..\\outside.yaml", "my:teams/link.yaml", str(outside)):
        assert problems(client, f"/print/preview?away={name}"), name
        assert problems(client, f"/print/preview?game={name}"), name
    for field in ("logo", "fonts"):
        assert "outside the workspace" in problems(client, f"/print/preview?{field}=../outside.yaml")[field]
    assert "outside the workspace" in problems(client, "/seasons/preview?source=file&schedule=../a.csv")["schedule"]
    assert client.get(f"{client.application.static_url_path}/../safety.py").status_code == 404


def test_an_upload_is_kept_inside_whatever_its_name(client, folder):
    sent = {"file": (BytesIO(b"\x89PNG and so on"), "../../up there.exe")}
    name = client.post("/uploads/logo", data=sent, headers=SCRIPT).json["name"]
    assert re.fullmatch(r"pictures/up-there-\w+\.png", name)
    assert (folder / name).read_bytes() == b"\x89PNG and so on"


def test_an_upload_past_the_limit_is_refused_in_plain_words(client, folder):
    too_long = {"CONTENT_LENGTH": str(101 * 1024 * 1024)}
    sent = {"file": (BytesIO(b"\x89PNG"), "big.png")}
    answer = client.post("/uploads/logo", data=sent, headers=SCRIPT, environ_overrides=too_long)
    assert answer.status_code == 413
    assert "larger than 100 MB" in answer.json["problems"][0]["text"]
    assert not folder.exists()


def test_a_bug_gives_a_page_of_plain_words(client, monkeypatch):
    monkeypatch.setattr("kitgen.studio.screens.printer.load_profile", lambda: 1 / 0)
    answer = client.get("/printer")
    assert answer.status_code == 500
    assert b"Something went wrong inside kitgen" in answer.data
    assert b"ZeroDivisionError" not in answer.data


def test_long_work_reports_its_progress_and_stops_when_cancelled():
    job, midway, go_on, reached = jobs.Job(), threading.Event(), threading.Event(), []

    def work(progress):
        progress(1, 4)
        midway.set()
        go_on.wait()
        progress(2, 4)
        reached.append("the end")

    thread = threading.Thread(target=job.run, args=[work])
    thread.start()
    midway.wait()
    assert (job.done, job.total, job.finished) == (1, 4, False)
    job.cancelled = True
    go_on.set()
    thread.join()
    assert (job.finished, job.result, job.problems, reached) == (True, None, (), [])
