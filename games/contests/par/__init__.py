"""How Master made a contest's par, and how your own play compares."""
