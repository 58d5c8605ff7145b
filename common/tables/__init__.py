"""Reads CSV, TSV and XLSX files as people really save them, and writes safe CSV. No Django."""
