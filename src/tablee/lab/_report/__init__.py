"""A balance study as one HTML page that needs no script and loads nothing."""

from tablee.lab._report._page import html_report

__all__ = ["html_report"]
