"""The project's own checks: the linters and the closing count of scripts/test.sh."""
