"""Strangers: blocks, reports, and what staff do about them."""
