import json
import subprocess
from pathlib import Path

import browsers
from embedding import link, reaching


def test_a_lesson_runs_stops_confines_a_link_and_works_offline(host, dist, tmp_path):
    server, other = host(dist), host(tmp_path)
    other.headers["Access-Control-Allow-Origin"] = "*"
    script = Path(__file__).with_name("firefox.mjs")
    command = ["node", script, browsers.ensure("firefox"), f"{server.url}en/consensus/"]
    command.append(link(experiment=reaching(other.url)))
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as firefox:
        online, stopped, refused, saved = (json.loads(firefox.stdout.readline()) for _ in range(4))
        server.faults["/"] = lambda handler: None
        offline, on_first_use = map(json.loads, firefox.communicate(b"\n")[0].splitlines())

    assert (online["state"], online["figures"]) == ("done", 1)
    assert "0.978" in online["text"]
    assert (stopped["state"], saved) == ("stopped", "saved")
    assert "Make it my version" in refused
    assert other.requests == []
    assert offline == online
    assert on_first_use["text"].strip() == "{0: 0.5, 1: 0.5}"
