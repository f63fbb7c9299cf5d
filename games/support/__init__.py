"""Plumbing that knows no gin: limits, sessions, charts, downloads and live updates."""
