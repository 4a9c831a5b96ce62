"""Drift alarms: one detector, fed by the running service or by a replayed export."""
