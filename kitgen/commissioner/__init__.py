"""A draft league's records, checked against its house rules."""
