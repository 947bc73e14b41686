"""Reads .npy files, tables of text and raw dumps as records."""
