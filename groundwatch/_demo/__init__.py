"""A small RAG application, and the traffic and terminal view of `groundwatch demo`."""
