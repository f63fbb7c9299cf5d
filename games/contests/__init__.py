"""Fixed hands that a field plays for a rank, apart from any calendar."""
