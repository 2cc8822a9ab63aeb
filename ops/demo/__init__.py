"""A made-up club to look around in. Everything in it is done through the services."""
