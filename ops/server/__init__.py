"""What `serve`, `worker` and `beat` are made of."""
