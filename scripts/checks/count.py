"""Sums up JUnit reports: why tests were skipped, which failed, and one closing line."""

import re
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

# CTest keeps the reason only in the test's output, where GoogleTest prints it after this word.
SKIP_REASON = re.compile(r"Skipped\n(.+)")
# CTest reports a test that it could not start as skipped.
FAILURE_SIGNS = ("failure", "error", "skipped[@message='Unable to find executable']")


def main(reports: list[str]) -> int:
    passed = 0
    failed: list[str] = []
    skipped: Counter[str] = Counter()
    for report in reports:
        if not Path(report).is_file():
            failed.append(f"{report} was not written")
            continue
        for case in ElementTree.parse(report).iter("testcase"):
            output = case.findtext("system-out", "")
            if any(case.find(sign) is not None for sign in FAILURE_SIGNS):
                print(output, end="")
                failed.append(f"{case.get('name')} ({report})")
            elif (skip := case.find("skipped")) is not None:
                reason = SKIP_REASON.search(output)
                skipped[reason[1] if reason else skip.get("message", "")] += 1
            else:
                passed += 1
    for why, count in skipped.most_common():
        print(f"skipped ({count}): {why}")
    for name in failed:
        print(f"FAILED: {name}")
    print(f"{passed} passed, {len(failed)} failed, {skipped.total()} skipped")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
