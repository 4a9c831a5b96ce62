"""Groups questions into topics, and says which of them cause failed answers, and why."""
