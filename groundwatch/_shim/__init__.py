"""The shim: spans for an application that has no instrumentation of its own."""
