from django.dispatch import Signal

# A match has ended, or the result of one that had ended has changed. Sent with `match`, under its
# lock, so a receiver should only write down that there is work to do.
result_changed = Signal()
