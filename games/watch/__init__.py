"""The Company plays a hand by itself."""
