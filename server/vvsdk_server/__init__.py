"""The reference server. It uses only vvsdk's public names."""
