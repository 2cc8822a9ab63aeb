"""What the server's log leaves out."""
