"""The two buffers, what changed between them, and every write of a buffer byte."""
