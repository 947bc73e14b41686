"""Turns layoutbench's JSON into a report. It selects and draws; every statistic comes from the files."""
