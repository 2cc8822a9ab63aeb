"""Web Push, by RFC 8030: devices, the site's keys, and sending notices."""
