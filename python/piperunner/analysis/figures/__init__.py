"""What is drawn from a study: plots, the report and the notebook widget."""
