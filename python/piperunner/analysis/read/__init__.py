"""Turns attempt logs and tables of steps into a study."""
