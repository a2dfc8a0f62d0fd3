"""Streams in folders and on hosts: thin layers over Protector and Receiver."""
