"""The runs of the triage benchmark."""
