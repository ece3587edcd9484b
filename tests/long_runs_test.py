"""Checkpoints, progress and export, through the command line. Usage: long_runs_test.py PROGRAM"""

import json
import os
import pty
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from xml.etree import ElementTree

PROGRAM = str(Path(sys.argv.pop(1)).resolve())
VERSION_1 = Path(__file__).resolve().parent / "data" / "version-1.checkpoint"


def run(*arguments):
    return subprocess.run([PROGRAM, *arguments], capture_output=True, text=True, check=False)


class Checkpoints(unittest.TestCase):
    def setUp(self):
        folder = tempfile.mkdtemp()
        self.addCleanup(shutil.rmtree, folder)
        self.file = Path(folder) / "saved"
        self.flags = ["--json", "--checkpoint", str(self.file)]

    def stop_a_search(self, signal_number):
        """Returns once the search has saved, worked on for a while, and been stopped."""
        line = [PROGRAM, *self.flags, "period octal 0.106 up to 10^15"]
        with subprocess.Popen(line, stdout=subprocess.DEVNULL) as search:
            while not self.file.exists() and search.poll() is None:
                time.sleep(0.01)
            time.sleep(0.05)
            search.send_signal(signal_number)

    def test_ctrl_c_saves_the_work(self):
        self.stop_a_search(signal.SIGINT)
        self.assertGreater(self.file.stat().st_size, 1000)

    def test_a_killed_search_resumes_to_the_same_answer(self):
        run(*self.flags, "period octal 0.106 up to 50000")
        self.stop_a_search(signal.SIGKILL)
        line = "period octal 0.106 up to 300000"
        self.assertEqual(run(*self.flags, line).stdout, run("--json", line).stdout)

    def test_version_1_is_still_read(self):
        shutil.copy(VERSION_1, self.file)
        answer = json.loads(run(*self.flags, "period octal 0.56").stdout)
        self.assertEqual((answer["period"], answer["preperiod"]), ("144", "326640"))

    def test_other_files_are_refused_by_name_and_left_alone(self):
        sound = VERSION_1.read_bytes()
        for content, game, fault in (
            (sound, "0.16", "another game"),
            (sound[:-9], "0.56", "damaged"),
            (sound[:999] + bytes([sound[999] ^ 1]) + sound[1000:], "0.56", "damaged"),
            (sound[:8] + b"\x02" + sound[9:], "0.56", "newer"),
            (b"my thesis, the only copy", "0.56", "not written by nimber"),
            (b"", "0.56", "not written by nimber"),
        ):
            self.file.write_bytes(content)
            result = run(*self.flags, f"period octal {game}")
            self.assertEqual(result.returncode, 2)
            self.assertIn(fault, result.stdout)
            self.assertIn(str(self.file), result.stdout)
            self.assertEqual(self.file.read_bytes(), content)

    def test_a_file_that_cannot_be_written_fails_at_once(self):
        result = run("--checkpoint", str(self.file / "inside"), "period grundy up to 10^15")
        self.assertIn("cannot be written", " ".join(result.stderr.split()))


class Output(unittest.TestCase):
    def test_a_terminal_is_shown_the_rate_and_the_time_left(self):
        reader, writer = pty.openpty()
        line = [PROGRAM, "--timeout", "60", "period octal 0.106 up to 10^12"]
        with subprocess.Popen(line, stderr=writer) as search:
            os.close(writer)
            shown = ""
            while "left" not in shown:
                shown += os.read(reader, 1000).decode()
            search.kill()
        os.close(reader)
        self.assertRegex(shown, r"\[[#.]{20}\] \S+ heaps, \S+ a second, .* left")

    def test_a_plot_of_many_heaps_is_a_small_picture(self):
        picture = run("--format", "svg", "draw octal 0.16 from 0..300000").stdout
        self.assertGreater(len(ElementTree.fromstring(picture).findall(".//{*}line")), 20)
        self.assertLess(len(picture), 200_000)


if __name__ == "__main__":
    unittest.main()
