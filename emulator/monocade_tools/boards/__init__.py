"""Finds board files, and checks their wiring."""
