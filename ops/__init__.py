"""Running the site: the server, backups, monitoring and the operator's commands."""
