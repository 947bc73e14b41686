"""What the report says: each module turns one topic of a file into sections with charts and tables."""
