"""`POST /api/check`: judges one answer at once, past the queue, and stores nothing of it."""
