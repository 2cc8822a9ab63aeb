from django.dispatch import Signal

# A guest has signed in to an account that they already had. Sent with `guest`, `user` and `request`
# inside a transaction, so that receivers can hand over what the guest held. The guest's row stays.
guest_merged = Signal()
