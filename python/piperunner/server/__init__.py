"""Runs a study: consent, conditions, tasks and their logs. docs/studies.md is the guide."""

from .._extras import needs_extra

with needs_extra("study"):
    from .app import create_app

__all__ = ["create_app"]
