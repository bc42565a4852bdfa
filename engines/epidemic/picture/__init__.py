"""Draws a view as SVG."""
