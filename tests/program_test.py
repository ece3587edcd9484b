"""The command line, and every example in the manual. Usage: program_test.py PROGRAM"""

import csv
import json
import os
import pty
import re
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = str(Path(sys.argv.pop(1)).resolve())
ENDLESS = "info domineering(8x8)"


def run(*arguments, stdin=""):
    return subprocess.run(
        [PROGRAM, *arguments], input=stdin, capture_output=True, text=True, check=False
    )


def on_terminal(*arguments, **environment):
    reader, writer = pty.openpty()
    subprocess.run(
        [PROGRAM, *arguments], stdout=writer, env={"TERM": "xterm", **environment}, check=True
    )
    shown = os.read(reader, 1 << 16).decode()
    os.close(reader)
    os.close(writer)
    return shown


class CommandLine(unittest.TestCase):
    def test_a_minus_starts_input_not_a_flag(self):
        self.assertEqual(json.loads(run("-1/2", "--json", "-BR").stdout)["value"], "-1")

    def test_pictures_are_well_formed_svg_with_their_text_kept(self):
        for line in [
            "draw tree ^<2>",
            "draw {4||1|-2}",
            "draw nim(3) + BW + hackenbush(0-0:W)",
            "draw clobber(2x2)",
        ]:
            picture = ElementTree.fromstring(run("--format", "svg", line).stdout)
            title = json.loads(run("--json", line).stdout)["position"]
            self.assertEqual(picture.findtext("{*}title"), title)
            self.assertIsNotNone(picture.find(".//{*}line"))

    def test_only_the_command_line_reads_a_named_file(self):
        with tempfile.NamedTemporaryFile("w") as edges:
            print("0 1 B\r\n1 2 R", file=edges, flush=True)
            line = f"hackenbush(@{edges.name})"
            self.assertEqual(json.loads(run("--json", line).stdout)["value"], "1/2")
            self.assertEqual(run("--file", "-", stdin=line).returncode, 2)
        self.assertIn("Cannot read", run(line).stderr)

    def test_an_error_points_at_the_place(self):
        result = run("BR + lasekr(3)")
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertEqual(result.stderr.splitlines()[:2], ["BR + lasekr(3)", "     ^"])

    def test_bad_flags_are_bad_input(self):
        for flags in ["--jsn"], ["--timeout", "soon"], ["--limit", "-1"], ["--file", "/no/file"]:
            self.assertEqual(run(*flags).returncode, 2, flags)

    def test_help_and_version(self):
        self.assertIn("why 3 5 11", run("--help").stdout)
        self.assertRegex(run("--version").stdout, r"^nimber \d+\.\d+")

    def test_a_file_name_suggests_the_shell_expanded_a_star(self):
        self.assertIn("star3", run(__file__).stderr)

    def test_one_bad_line_does_not_stop_the_others(self):
        result = run("--json", "--file", "-", stdin="1 2\n\n# note\n{0|\n10^9 x B\n2 2")
        answers = [json.loads(line) for line in result.stdout.splitlines()]
        self.assertEqual([a.get("value") for a in answers], ["*3", None, None, "0"])
        self.assertEqual(result.returncode, 2)

    def test_a_limit_leaves_the_engine_usable(self):
        for limit in ["--timeout", "0.2"], ["--max-memory", "1M"]:
            result = run(*limit, "--json", "--file", "-", stdin=ENDLESS + "\n1 2\n")
            stopped, next_one = map(json.loads, result.stdout.splitlines())
            self.assertIn(limit[0], stopped["error"]["message"])
            self.assertEqual((next_one["value"], result.returncode), ("*3", 3))

    def test_a_table_that_runs_out_of_time_is_still_json(self):
        answer = json.loads(run("--json", "--timeout", "0.5", "table nim 0..10^18").stdout)
        self.assertEqual(answer["error"]["kind"], "limit")

    def test_ctrl_c_stops_cleanly(self):
        with subprocess.Popen([PROGRAM, ENDLESS], stderr=subprocess.PIPE, text=True) as process:
            time.sleep(1)
            process.send_signal(signal.SIGINT)
            self.assertIn("Stopped", process.stderr.read())
        self.assertEqual(process.returncode, 130)

    def test_a_full_disk_is_reported(self):
        with open("/dev/full", "w") as full:
            result = subprocess.run(
                [PROGRAM, "table nim 0..10^18"], stdout=full, stderr=subprocess.PIPE, check=False
            )
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"could not be written", result.stderr)

    def test_colour_needs_a_terminal_and_honours_no_color(self):
        self.assertIn("\x1b[", on_terminal("BR"))
        self.assertNotIn("\x1b[", on_terminal("BR", NO_COLOR="1"))
        self.assertNotIn("\x1b[", run("BR").stdout)

    def test_strict_reads_numbers(self):
        self.assertEqual(json.loads(run("--strict", "--json", "3+5").stdout)["value"], "8")

    def test_limit_shortens_the_list(self):
        answer = json.loads(run("--limit", "2", "--json", "1 1 1").stdout)
        self.assertEqual((len(answer["moves"]["blue"]), answer["moves_complete"]), (2, False))

    def test_a_csv_value_is_never_a_formula(self):
        rows = run("--format", "csv", "table 0..1 x R + {1|-1}").stdout.splitlines()
        self.assertEqual(rows, ["n,value", "0,'+-1", "1,{0|-2}"])

    def test_a_latex_table_has_no_bare_braces_from_its_values(self):
        rows = run("--format", "latex", "table 0..0 x R + {^|-1}").stdout.splitlines()
        self.assertEqual(
            rows[2], r"0 & {\texttt{\symbol{123}\symbol{94}\symbol{124}-1\symbol{125}}} \\"
        )

    def test_prose_in_csv_is_never_a_formula(self):
        for line in "-WB", "{0,-BR|1}", "why -1/2 + BR", "play -1 + BR first", "let a = -WB":
            for row in csv.reader(run("--format", "csv", line).stdout.splitlines()):
                self.assertFalse([cell for cell in row if re.match(r" *[-+=@]", cell)], line)

    def test_control_characters_never_reach_the_terminal(self):
        name = "/no/\x1b[2Jfile"
        for words in (
            [name],
            ["--file", name],
            ["--" + name],
            ["--checkpoint", name, "period grundy"],
        ):
            result = run(*words)
            self.assertIn("?[2J", result.stderr)
            self.assertNotIn("\x1b", result.stderr)

    def test_vast_questions_are_refused_in_little_memory(self):
        for line in [
            "nim 2^2^2^2^2^2",
            "10^9 x BR",
            "W^99999999999",
            "domineering 1000x1000",
            "draw nim 0..10^18",
            "count losing nim(1..10^99999,1..10^99999)",
            "table wythoff(0..10^9,0..10^9)",
        ]:
            self.assertEqual(run("--max-memory", "500M", line).returncode, 3, line)

    def test_long_arithmetic_keeps_to_the_budget(self):
        result = run("--timeout", "0.05", "--file", "-", stdin="nim(" + "7^99999," * 10**6 + "1)")
        self.assertIn("--timeout", result.stderr)


class Files(unittest.TestCase):
    def read(self, name, content, *words):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / name
            path.write_bytes(content)
            return run("--json", *(word.format(path) for word in words))

    def positions(self, name, content, *flags):
        answers = self.read(name, content, "--file", "{}", *flags).stdout.splitlines()
        return [json.loads(answer).get("position") for answer in answers]

    def test_encodings_and_line_ends(self):
        for encoding in "utf-8", "utf-8-sig", "utf-16":
            for end in "\n", "\r\n", "\r":
                content = end.join(["3 5", "", "↑"]).encode(encoding)
                self.assertEqual(self.positions("a.txt", content), ["nim(3,5)", "^"])

    def test_spreadsheets_as_they_are_saved(self):
        for content in [
            b"3,5E+00,BR\n",
            b'Week 2\n\nA,B,"pile\nthree"\n,,\n"3",5.0,,BR,\n',
            b"sep=;\r\n3;5,00;'BR\r\n",
            b" 3\t5\xc2\xa0\tBR",
            b"3.000000e+00,5.0E+00,BR",
            "３,5\u202f,ＢＲ".encode(),
            b"Name,a,b,c,Remarks\nAnn,3,5,BR,7\n",
            b",a,b,c\n9,3,5,BR\n",
            b",0,1,2\n0,3,5,BR\n",
            b'"a"\t"b"\t"c"\n"1"\t3\t5\t"BR"\n',
        ]:
            self.assertEqual(self.positions("a.CSV", content), ["nim(3,5) + BR"], content)

    def test_a_cell_may_hold_commas(self):
        content = b'nim(1,2),"take 1,2; split from 4","{0,*|0}"'
        self.assertEqual(len(self.positions("a.csv", content)[0].split(" + ")), 3)

    def test_doubtful_numbers_are_refused(self):
        content = b'1.000,2\n"1,000",2\n1.2E+15,2\n#N/A,3\n'
        self.assertEqual(self.positions("a.csv", content), [None] * 4)

    def test_edge_lists_as_they_are_saved(self):
        for name, content in [
            ("a.txt", b"My tree\r\n0 1 B # trunk\r\n\r\n1\t12\tR\r\n"),
            ("a.txt", b"0-1:B\n1-12:R\n"),
            ("a.csv", b"sep=;\nTree;;\nfrom;to;colour\n0,0;1,0;blue\n;;\n1;1,2E+01;red\n"),
            ("a.csv", b'id,colour,a,b,notes\n7,"blue",0,1,"x, #3"\n8,red,1,12,\n'),
        ]:
            answer = json.loads(self.read(name, content, "hackenbush @{}").stdout)
            self.assertEqual(answer["position"], 'hackenbush("0-1:B 1-12:R")', content)

    def test_two_numbers_in_a_row_are_an_edge(self):
        for content in b"0 1\n1 2\n5\n", b"from,to\n0,1\n1,2\n5\n":
            answer = json.loads(self.read("a.txt", content, "snort @{}").stdout)
            self.assertEqual(answer["position"], 'snort("0-1 1-2 5")')

    def test_no_edge_goes_missing(self):
        for content in (
            b"",
            b"from,to\n",
            b"0,1\n,2\n",
            b"0,#N/A\n0,1\n",
            b"0,1\n1,1.200\n",
            b"0,1,5",
        ):
            for game in "snort", "hackenbush":
                self.assertEqual(self.read("a.csv", content, game, "@{}").returncode, 2, content)

    def test_a_board_keeps_its_blocked_cells(self):
        for content in b"\n# .\n. .\n\n", b"#,.\r\n.,.\r\n":
            answer = json.loads(self.read("a.csv", content, "cram @{}").stdout)
            self.assertEqual(answer["position"], 'cram("#.|..")')

    def test_a_mistyped_first_row_is_no_heading(self):
        self.assertEqual(self.positions("a.csv", b"BR,BRX\nB,R\n"), [None, "B + R"])

    def test_game_names_what_numbers_are(self):
        self.assertEqual(self.positions("a.tsv", b"3\t5", "--game", "wythoff"), ["wythoff(3,5)"])


class Manual(unittest.TestCase):
    def test_examples_show_real_output(self):
        """In a console block, `$ ` starts a command, and a line of three dots skips lines."""
        for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
            blocks = re.findall(r"^```console\n(.*?)^```", page.read_text(), re.S | re.M)
            with tempfile.TemporaryDirectory() as folder:
                (Path(folder) / "run").symlink_to(PROGRAM)
                for example in re.split(r"^\$ ", "".join(blocks), flags=re.M)[1:]:
                    with self.subTest(page=page.name, example=example.splitlines()[0]):
                        self.check_example(example, folder)

    def check_example(self, example, folder):
        command, _, shown = example.partition("\n")
        output = subprocess.run(
            ["bash", "-c", f"exec 2>&1; {command}"],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        ).stdout
        pieces = re.split(r"^\.\.\.$\n?", shown.strip("\n"), flags=re.M)
        if not re.fullmatch(".*".join(map(re.escape, pieces)), output.strip("\n"), re.S):
            self.assertEqual(shown.strip("\n"), output.strip("\n"))


if __name__ == "__main__":
    unittest.main()
