"""What tells an operator how the site is doing: `/healthz` and `/metrics`."""
