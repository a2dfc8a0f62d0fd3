"""The format of packets and streams, as docs/format.md gives it. Nothing here does I/O."""
