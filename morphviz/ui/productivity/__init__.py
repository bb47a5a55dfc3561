"""The Productivity page."""
