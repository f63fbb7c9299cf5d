"""Tells open pages that something has changed. An update never says what, so it holds no card."""
