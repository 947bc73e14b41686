"""The closing line of scripts/test.sh hides no failure."""

from checks import count

REPORT = """<testsuite>
  <testcase name="fine"/>
  <testcase name="gpu"><skipped message="matched"/><system-out>Skipped\nno GPU\n</system-out></testcase>
  <testcase name="lint"><skipped message="ruff is not installed"/></testcase>
  {}
</testsuite>"""


def closing_lines(capsys, tmp_path, cases, status):
    (tmp_path / "report.xml").write_text(REPORT.format(cases))
    assert count.main([str(tmp_path / "report.xml")]) == status
    return capsys.readouterr().out.splitlines()


def test_skips_are_named_and_counted(capsys, tmp_path):
    assert closing_lines(capsys, tmp_path, "", status=0) == [
        "skipped (1): no GPU",
        "skipped (1): ruff is not installed",
        "1 passed, 0 failed, 2 skipped",
    ]


def test_failures_errors_and_unbuilt_tests_fail(capsys, tmp_path):
    cases = """<testcase name="a"><failure/></testcase><testcase name="b"><error/></testcase>
               <testcase name="c"><skipped message="Unable to find executable"/></testcase>"""
    assert closing_lines(capsys, tmp_path, cases, status=1)[-1] == "1 passed, 3 failed, 2 skipped"


def test_a_runner_that_left_no_report_fails(capsys, tmp_path):
    assert count.main([str(tmp_path / "absent.xml")]) == 1
    assert capsys.readouterr().out.endswith("0 passed, 1 failed, 0 skipped\n")
