"""What is worked out from a study, as tables."""
