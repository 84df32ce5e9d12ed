"""Wick, a platformer: monocade play examples/wick"""
