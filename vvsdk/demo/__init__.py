"""A tour of the SDK on generated content."""

from vvsdk.demo.tour import run_demo

__all__ = ["run_demo"]
