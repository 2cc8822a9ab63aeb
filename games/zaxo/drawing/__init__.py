"""Zaxo as SVG, for the table and for the pictures on other pages alike."""
