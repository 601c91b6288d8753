"""The card maker: statistics in, cards and ratings out."""
