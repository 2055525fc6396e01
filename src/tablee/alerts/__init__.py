"""Alerts that reach a closed page. They are worked out from what is stored, so a move does nothing for them."""

from tablee.alerts._alerts import Alerts

__all__ = ["Alerts"]
