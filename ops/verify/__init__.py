"""Comparing all that is stored beside the logs with what the logs give, and mending it."""
