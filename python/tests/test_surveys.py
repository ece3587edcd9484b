import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

import nimber
from nimber import read_survey, survey

SLOW = "take squares from 200000"


def lines_in(path):
    return [json.loads(row)["line"] for row in path.read_text().splitlines()]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_families():
    assert len(set(nimber.octal_periods())) == 1024
    regions = [line.split('"')[1] for line in nimber.domineering_regions(2, 2)]
    assert regions == [".", "..", ".|.", "..|.#", "..|.."]


def test_a_second_run_skips_what_is_done_and_mends_a_torn_line(tmp_path):
    path = tmp_path / "results.jsonl"
    lines = [f"{n} 5" for n in range(50)] + ["lasekr 3"]
    first = survey([*lines, "", "# a note", "0 5"], path)
    assert first["3 5"]["value"] == "*6" and first["lasekr 3"]["error"]["kind"] == "input"
    path.write_bytes(path.read_bytes()[:-9])
    assert survey(lines, path) == first
    assert sorted(lines_in(path)) == sorted(lines)


def test_a_limit_is_retried_only_when_the_budget_grows(tmp_path):
    path = tmp_path / "results.jsonl"
    with ThreadPoolExecutor(1) as pool:
        for timeout in 0.002, 0.002, 0.001:
            assert "error" in survey([SLOW], path, timeout=timeout, executor=pool)[SLOW]
        assert "value" in survey([SLOW], path, timeout=None, executor=pool)[SLOW]
    assert lines_in(path) == [SLOW, SLOW]


@pytest.mark.parametrize("content", ["my notes", '{"a":1}\n', '{"nimber_survey":2}\n'])
def test_a_foreign_or_newer_file_is_left_alone(tmp_path, content):
    path = tmp_path / "results.jsonl"
    path.write_text(content)
    with pytest.raises(nimber.InputError, match="results.jsonl"):
        survey(["1 2"], path)
    assert path.read_text() == content


def test_format_1_opens():
    assert read_survey(Path(__file__).parent / "format_1.jsonl")["1 2"]["value"] == "*3"


def test_a_cluster_loses_a_worker_and_its_driver(tmp_path):
    path, questions, scheduler = (tmp_path / name for name in ["out.jsonl", "in.txt", "s.json"])
    lines = [f"take squares from {n}" for n in range(80_000, 80_150)]
    questions.write_text("\n".join(lines))
    loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    loopback += ["--scheduler-file", scheduler]
    with ExitStack() as stack:

        def start(module, *arguments):
            process = subprocess.Popen([sys.executable, "-m", module, *arguments], cwd=tmp_path)
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        def wait_for_more_results():
            size = path.stat().st_size
            wait_until(lambda: path.stat().st_size > size)

        start("distributed.cli.dask_scheduler", *loopback, "--port", "0")
        one_process = ["--no-nanny", "--nthreads", "1"]
        workers = [start("distributed.cli.dask_worker", *loopback, *one_process) for _ in range(2)]
        wait_until(lambda: scheduler.exists() and scheduler.read_text().endswith("}"))
        address = json.loads(scheduler.read_text())["address"]
        drive = ["nimber.survey_command", path, "--file", questions, "--scheduler", address]
        path.touch()
        driver = start(*drive)
        wait_for_more_results()
        wait_for_more_results()
        workers[0].kill()
        wait_for_more_results()
        driver.kill()
        driver.wait()
        assert 0 < len(read_survey(path)) < len(lines)
        assert start(*drive).wait(timeout=120) == 0
    assert sorted(lines_in(path)) == lines
    assert read_survey(path)[lines[7]] == nimber.solve(lines[7]).to_dict()
